// Each sprite is one instance of a four-corner strip, fed from a vertex buffer.

@vertex
fn fetch(@builtin(vertex_index) corner: u32, @location(0) centre: vec2f, @location(1) words: vec4u) -> Corner {
    return place(Sprite(centre, words.x, words.y, words.z, words.w), corner);
}
