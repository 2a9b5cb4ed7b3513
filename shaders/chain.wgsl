// What an effect can read besides the pass before it. These are apart from post.wgsl, since an effect may
// have its own use for their names.

@group(0) @binding(4) var original_texture: texture_2d<f32>;
@group(0) @binding(5) var feedback_texture: texture_2d<f32>;
@group(0) @binding(6) var bypass_texture: texture_2d<f32>;

// The frame as it was drawn, before any effect.
fn original(uv: vec2f) -> vec4f {
    return textureSampleLevel(original_texture, frame_sampler, uv, 0.0);
}

// What this pass gave in the last frame. It starts as zero.
fn feedback(uv: vec2f) -> vec4f {
    return textureSampleLevel(feedback_texture, frame_sampler, uv, 0.0);
}

// The latest picture of this pass's size, which has gone round any smaller passes since.
fn bypass(uv: vec2f) -> vec4f {
    return textureSampleLevel(bypass_texture, frame_sampler, uv, 0.0);
}
