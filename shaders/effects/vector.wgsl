// A vector monitor: outlines and small bright things, drawn as glowing lines on black. A line goes on the lighter
// side of each edge, so a stroke of text is one line and not two.

//#param phosphor 0 0..3 by 1 0 is full colour, 1 green, 2 amber, 3 white
//#param detail 0.5 0..1 How faint an edge is still drawn
//#param line_width 0.5 0.5..1.5 How thick the lines are
//#param glow 0.5 0..1 How much the lines glow
//#param persistence 0.2 0..1 Seconds that a trail takes to fade
//#param fill 0.12 0..0.5 How much shows between the lines

//#pass undither 1/2
//#pass survey 1/2
//#pass trace 1
//#pass frame_halved 1/2
//#pass blur_across 1/4
//#pass blur_down 1/4

const GAMMA = vec3f(2.2);
// How bright a trail starts, beside the line that left it.
const AFTERGLOW = 0.2;

fn peak(colour: vec3f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}

// In any one channel, so that red on green is an edge. A step counts for more in the dark, as it does to an eye.
fn contrast(light: vec3f, dark: vec3f) -> f32 {
    return peak(light - dark) / (0.6 + 0.6 * peak(dark));
}

// The four places that are `units` of the canvas from `uv` each way.
fn corners(uv: vec2f, units: f32) -> array<vec2f, 4> {
    let falling = units * screen.scale / screen.size;
    let rising = falling * vec2f(1.0, -1.0);
    return array(uv - falling, uv + falling, uv - rising, uv + rising);
}

fn least(a: vec4f, b: vec4f, c: vec4f, d: vec4f) -> vec3f {
    return saturate(min(min(a, b), min(c, d)).rgb);
}

// Dither repeats every two units, so the mean of a square that size is flat.
fn undither(uv: vec2f) -> vec4f {
    let at = corners(uv, 0.5);
    return saturate((frame(at[0]) + frame(at[1]) + frame(at[2]) + frame(at[3])) / 4.0);
}

// The darkest colour nearby, and in alpha whether there is an edge here or only texture.
fn survey(uv: vec2f) -> vec4f {
    let at = corners(uv, 1.0);
    let near = array(frame(at[0]), frame(at[1]), frame(at[2]), frame(at[3]));
    let darkest = least(near[0], near[1], near[2], near[3]);
    let lightest = max(max(near[0], near[1]), max(near[2], near[3])).rgb;
    let faintest = mix(0.18, 0.0, params.detail);
    return vec4f(darkest, smoothstep(faintest, faintest + 0.16, contrast(lightest, darkest)));
}

// The light of a line that is drawn for `colour`.
fn beam(colour: vec3f) -> vec3f {
    let hue = pow(colour / max(peak(colour), 0.01), GAMMA);
    let phosphors = array(hue, vec3f(0.1, 1.0, 0.2), vec3f(1.0, 0.45, 0.03), vec3f(0.75, 0.9, 1.0));
    return phosphors[u32(round(params.phosphor))] * pow(peak(colour), 1.3);
}

// The lines, over what is left of earlier ones. Alpha is the share that was drawn in this frame.
fn trace(uv: vec2f) -> vec4f {
    let here = saturate(bypass(uv).rgb);
    let near = frame(uv);
    let at = corners(uv, max(params.line_width, 1.0 / screen.scale));
    let rise = contrast(here, least(bypass(at[0]), bypass(at[1]), bypass(at[2]), bypass(at[3])));
    // A steep rise is drawn even where the survey saw only texture, which is how small dim text looks to it.
    let outline = smoothstep(0.03, 0.3, rise) * max(near.a, smoothstep(0.3, 0.45, rise));
    // Bright things are drawn deeper, so that shots and large digits are solid, and dark text has a plate behind it.
    let is_bright = smoothstep(0.6, 0.7, mix(peak(here), dot(here, vec3f(0.3, 0.6, 0.1)), 0.4));
    let solid = is_bright * smoothstep(0.15, 0.35, contrast(here, near.rgb));
    let now = beam(here) * max(max(outline, solid), pow(params.fill, GAMMA.r));

    // By the time gone and not by the frame, so that a trail is as long at any refresh rate.
    let kept = pow(0.01, screen.step / max(params.persistence, 1e-4));
    let held = max(now, feedback(uv).rgb * kept);
    return vec4f(held, peak(now) / max(peak(held), 1e-4));
}

// The blur's taps would miss a thin line.
fn frame_halved(uv: vec2f) -> vec4f {
    return frame(uv);
}

// Half of a Gaussian blur. Its taps are a canvas unit apart, so it is as wide in any window.
fn blur(uv: vec2f, direction: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var tap = -5.0; tap <= 5.0; tap += 1.0) {
        let light = frame(uv + direction * tap * screen.scale / screen.size).rgb;
        sum += vec4f(light, 1.0) * exp(-tap * tap / 9.0);
    }
    return sum / sum.a;
}

fn blur_across(uv: vec2f) -> vec4f {
    return blur(uv, vec2f(1.0, 0.0));
}

fn blur_down(uv: vec2f) -> vec4f {
    return blur(uv, vec2f(0.0, 1.0));
}

fn post(uv: vec2f) -> vec4f {
    let traced = bypass(uv);
    let lines = traced.rgb * mix(AFTERGLOW, 1.0, traced.a);
    // Where lines crowd, the glow levels off, or it would fill the gaps in letters.
    let spill = frame(uv).rgb;
    let glow = spill * params.glow * 0.7 / (1.0 + 7.0 * peak(spill));
    return vec4f(pow(lines + glow, 1.0 / GAMMA), 1.0);
}
