// What every post effect can use. An effect defines
//
//     fn post(uv: vec2f) -> vec4f
//
// which gives the colour at `uv`: (0, 0) is the window's top left corner and (1, 1) its bottom right.
// It can also read `original(uv)`, `feedback(uv)`, `bypass(uv)` and its own `params`: see docs/effects.md.

struct Screen {
    // This pass's size in pixels.
    size: vec2f,
    // Seconds since launch. In a capture, it is the moment shown.
    time: f32,
    // Pixels to one unit of the 640 x 360 canvas.
    scale: f32,
    // The canvas's top left corner and the pointer, in pixels.
    origin: vec2f,
    pointer: vec2f,
    // The frame's number. With feedback, it is 0 on the frame that has none yet.
    frame: u32,
    // Seconds since the frame before.
    step: f32,
    // The display's, in hertz.
    refresh_rate: f32,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(0) @binding(1) var frame_texture: texture_2d<f32>;
@group(0) @binding(2) var frame_sampler: sampler;

// The pass before this one at `uv`, filtered. For the first pass, that is the finished frame.
fn frame(uv: vec2f) -> vec4f {
    return textureSampleLevel(frame_texture, frame_sampler, uv, 0.0);
}

@vertex
fn cover_screen(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(corner & 1u, corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn apply_post(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return vec4f(post(pixel.xy / screen.size).rgb, 1.0);
}
