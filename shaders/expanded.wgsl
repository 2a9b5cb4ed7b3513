// The CPU has placed each corner, so this only hands it on. It doesn't call `place`.

// The 36 bytes of src/gpu/strategies/expanded.rs.
struct Vertex {
    @location(0) position: vec2f,
    @location(1) in_atlas: vec4f,
    @location(2) tint: vec4f,
    // Amount, seed, flash, and 0 for a glow or else 1.
    @location(3) effects: vec4f,
    @location(4) slot: u32,
}

@vertex
fn fetch(vertex: Vertex) -> Corner {
    var corner: Corner;
    corner.position = vec4f(vertex.position * view.scale + view.offset, 0.0, 1.0);
    corner.in_atlas = vertex.in_atlas;
    corner.tint = vec4f(vertex.tint.rgb, vertex.effects.w) * vertex.tint.a;
    corner.effects = vertex.effects;
    // Looking these up spares every other frame's vertices the room.
    //#materials
    let cell = read_slot(vertex.slot, 0u);
    let material = read_slot(vertex.slot, 4u);
    corner.effects.w = f32(material.x);
    corner.in_cell = vec4f(vertex.in_atlas.xy - vec2f(halves(cell.z)), vec2f(halves(cell.w)));
    corner.slot = vec2f(f32(vertex.slot), f32(material.y));
    //#end
    return corner;
}
