// Bright things spill light over their surroundings, gathered from a spiral of taps in one pass.

const TAPS = 32;
const RADIUS_UNITS = 7.0;
const GOLDEN_ANGLE = 2.3999632;

fn post(uv: vec2f) -> vec4f {
    var spill = vec3f(0.0);
    for (var tap = 0; tap < TAPS; tap++) {
        let out = (f32(tap) + 0.5) / f32(TAPS);
        let angle = f32(tap) * GOLDEN_ANGLE;
        let offset = vec2f(cos(angle), sin(angle)) * out * RADIUS_UNITS * screen.scale / screen.size;
        let colour = frame(uv + offset).rgb;
        spill += colour * smoothstep(0.55, 1.0, max(colour.r, max(colour.g, colour.b))) * (1.0 - out);
    }
    let glow = spill * 1.3 / f32(TAPS);
    // Screened rather than added, so that light text keeps its shape.
    return vec4f(1.0 - (1.0 - frame(uv).rgb) * (1.0 - glow), 1.0);
}
