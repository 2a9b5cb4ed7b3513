// A vector monitor: outlines and small bright things, drawn as glowing lines on black. A line goes on the lighter
// side of each edge, so a stroke of text is one line and not two.

//#param phosphor Colour Colour|Green|Amber|White The colour of the lines
//#param detail 0.5 0..1 How faint an edge is still drawn
//#param line_width 0.5 0.5..1.5 How thick the lines are
//#param glow 0.5 0..1 How much the lines glow
//#param persistence 0.15 0..1 Seconds that a trail takes to fade
//#param fill 0.12 0..0.5 How much shows between the lines

//#pass undither 1/2
//#pass survey 1/2
//#pass trace 1
//#pass frame_halved 1/2
//#pass blur_across 1/4
//#pass blur_down 1/4

const GAMMA = vec3f(2.2);
// How bright a trail starts, beside the line that left it.
const AFTERGLOW = 0.05;
// How bright the line of a weak edge is, beside that of a strong one.
const WEAKEST = 0.16;
// The lightness from which a thing is drawn solid.
const BRIGHT = 0.6;
// In units of the canvas. Buttons are wider, and few sprites are.
const PLATE_WIDTH = 44.0;

fn peak(colour: vec3f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}

fn luma(colour: vec3f) -> f32 {
    return dot(colour, vec3f(0.3, 0.6, 0.1));
}

// Part of the way to luma, so that white outshines a colour but red and blue still count.
fn lightness(colour: vec3f) -> f32 {
    return mix(peak(colour), luma(colour), 0.4);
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

// The pass before, that many units of the canvas from `uv`.
fn away(uv: vec2f, across: f32, down: f32) -> vec3f {
    return frame(uv + vec2f(across, down) * screen.scale / screen.size).rgb;
}

// How far the row that is `down` from `uv` keeps its colour, in strides to the left or to the right.
fn run(uv: vec2f, down: f32, stride: f32) -> f32 {
    let colour = away(uv, 0.0, down);
    var across = 0.0;
    while abs(across) < PLATE_WIDTH && distance(colour, away(uv, across + stride, down)) < 0.025 {
        across += stride;
    }
    return abs(across);
}

// As the colours of buttons are, and snow and a deep blue sky are not.
fn is_vivid(colour: vec3f) -> bool {
    return max(colour.r, colour.g) > 0.78 && peak(colour) - min(colour.r, min(colour.g, colour.b)) > 0.49;
}

// Whether this is on a plate, such as a focused button: a long vivid bar, with darkness above and below it.
// A sky is taller, and a planet is shorter.
fn is_plate(uv: vec2f) -> bool {
    var ground = 0.0;
    for (var reach = 19.0; reach < 50.0; reach += 6.0) {
        ground += luma(away(uv, 0.0, -reach) + away(uv, 0.0, reach)) / 12.0;
    }
    // Letters may cross this row, but one of these will be clear of them.
    for (var down = -6.0; ground < 0.36 && down <= 6.0; down += 3.0) {
        if is_vivid(away(uv, 0.0, down)) && run(uv, down, -4.0) + run(uv, down, 4.0) >= PLATE_WIDTH {
            return true;
        }
    }
    return false;
}

// The darkest colour nearby, and in alpha whether there is an edge here or only texture.
fn survey(uv: vec2f) -> vec4f {
    let at = corners(uv, 1.0);
    let near = array(frame(at[0]), frame(at[1]), frame(at[2]), frame(at[3]));
    let darkest = least(near[0], near[1], near[2], near[3]);
    let lightest = max(max(near[0], near[1]), max(near[2], near[3])).rgb;
    let faintest = mix(0.18, 0.0, params.detail);
    let edge = smoothstep(faintest, faintest + 0.16, contrast(lightest, darkest));
    // All of a bright plate counts as next to black, so it stays lit. Otherwise its dark letters would be hollow.
    if lightness(lightest) > 0.45 && is_plate(uv) {
        return vec4f(vec3f(0.0), edge);
    }
    return vec4f(darkest, edge);
}

// How strong an edge is. Text and whatever is in play stand against something dark, and scenery seldom does.
fn weight(light: vec3f, dark: vec3f) -> f32 {
    let steepness = smoothstep(0.1, 0.45, contrast(light, dark));
    return mix(WEAKEST, 1.0, steepness * (1.0 - smoothstep(0.2, 0.42, luma(dark))));
}

// The light of a line that is drawn for `colour`.
fn beam(colour: vec3f) -> vec3f {
    let hue = pow(colour / max(peak(colour), 0.01), GAMMA);
    if params.phosphor < 0.5 {
        return hue * pow(peak(colour), 1.3);
    }
    // With no hue to part them, a white number has to be brighter than the planet under it.
    let phosphors = array(vec3f(0.1, 1.0, 0.2), vec3f(1.0, 0.45, 0.03), vec3f(0.75, 0.9, 1.0));
    return phosphors[u32(params.phosphor + 0.5) - 1] * pow(lightness(colour), 1.3);
}

// The lines, over what is left of earlier ones. Alpha is the share that was drawn in this frame.
fn trace(uv: vec2f) -> vec4f {
    let here = saturate(bypass(uv).rgb);
    let near = frame(uv);
    let at = corners(uv, max(params.line_width, 1.0 / screen.scale));
    let beside = least(bypass(at[0]), bypass(at[1]), bypass(at[2]), bypass(at[3]));
    let rise = contrast(here, beside);
    // A steep rise is drawn even where the survey saw only texture, which is how small dim text looks to it.
    let outline = smoothstep(0.03, 0.3, rise) * max(near.a, smoothstep(0.3, 0.45, rise));
    // Bright things are drawn deeper, so that shots, large digits and plates are solid.
    let solid = smoothstep(BRIGHT, BRIGHT + 0.1, lightness(here)) * smoothstep(0.15, 0.35, contrast(here, near.rgb));
    let lines = max(outline * weight(here, beside), solid * weight(here, min(beside, near.rgb)));
    let now = beam(here) * max(lines, pow(params.fill, GAMMA.r));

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
