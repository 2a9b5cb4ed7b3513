// `paint` from shaders/sprite.wgsl, for a frame in which nothing is damaged, flashing or clipped.

@fragment
fn paint_plain(@location(0) in_atlas: vec4f, @location(1) @interpolate(flat) tint: vec4f) -> @location(0) vec4f {
    return sample_sharp(in_atlas.xy, in_atlas.zw) * tint;
}
