// Each vertex pulls its own sprite from a storage buffer: six vertices a sprite, and one instance in all.

@group(1) @binding(0) var<storage, read> sprites: array<Sprite>;

// The corners of two triangles, 0 1 2 and 2 1 3, at two bits each.
const CORNERS = 0xda4u;

@vertex
fn fetch(@builtin(vertex_index) vertex: u32) -> Corner {
    return place(sprites[vertex / 6u], (CORNERS >> (vertex % 6u * 2u)) & 3u);
}
