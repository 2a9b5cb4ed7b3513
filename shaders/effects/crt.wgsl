// An arcade's picture tube, worked out in linear light. Small passes make the haze, which is the phosphor's
// afterglow and the light that the glass scatters. The last pass draws the beam through the mask.

//#param scan_lines 0.7 0..1 How dark the gaps between lines are
//#param mask 0.4 0..1 How much the phosphor's pattern shows
//#param mask_kind Slots Grille|Slots|Dots The shape of the phosphor's pattern
//#param softness 0.3 0..1 How far the beam smears along a line
//#param glow 0.4 0..1 How much light spreads in the glass
//#param persistence 0.15 0..1 Seconds that a trail takes to fade
//#param vignette 0.2 0..1 How dark the corners are
//#param curve 0 0..1 Bends the picture, but not where clicks land

//#pass persist 1/2
//#pass blur_across 1/4
//#pass blur_down 1/4
//#pass haze 1/2

const TURN = 6.2831853;
const GAMMA = vec3f(2.2);
// How bright a trail starts, beside what left it.
const AFTERGLOW = 0.15;

fn linear(colour: vec4f) -> vec3f {
    return pow(saturate(colour.rgb), GAMMA);
}

// The brightest light of late. Alpha is the share of it that has left the picture, so what is still has none.
fn persist(uv: vec2f) -> vec4f {
    let now = linear(frame(uv));
    // By the time gone and not by the frame, so that a trail is as long at any refresh rate.
    let kept = pow(0.01, screen.step / max(params.persistence, 1e-4));
    let held = max(now, feedback(uv).rgb * kept);
    return vec4f(held, dot(held - now, vec3f(1.0)) / (dot(held, vec3f(1.0)) + 1e-4));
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

fn scattered() -> f32 {
    return params.glow * 0.25;
}

fn haze(uv: vec2f) -> vec4f {
    let held = bypass(uv);
    return vec4f(frame(uv).rgb * scattered() + held.rgb * held.a * AFTERGLOW, 1.0);
}

// Moves light from where `wave` is -1 to where it is 1, and neither makes nor clips any. The brighter the light,
// the less of it can move: a dim beam is thin, and a bright one fills its row.
fn ripple(light: vec3f, wave: vec3f) -> vec3f {
    return light + light * (1.0 - light) * wave;
}

// Counts scan lines down the screen, with the gap on each row's last pixel. Lines less than 2.5 pixels apart would
// beat against the display's own, so there they keep to every other pixel.
fn line_at(pixel: vec2f, on_tube: vec2f) -> f32 {
    let below_top = vec2f(pixel.y, on_tube.y) - screen.origin.y + 0.5;
    return select(below_top.y / screen.scale, below_top.x / 2.0, screen.scale < 2.5);
}

// A triad of red, green and blue is a whole number of pixels wide. The grille's stripes run straight down, slots
// break them on every other line, and the shadow mask's dots move half a triad across on each.
fn through_mask(light: vec3f, pixel: vec2f, line: f32, strength: f32) -> vec3f {
    let triad = floor(pixel.x - screen.origin.x) / max(round(screen.scale), 3.0);
    let kind = round(params.mask_kind);
    let stagger = select(0.0, floor(line - 0.01) / 2.0, kind == 2.0);
    let stripes = cos(TURN * (fract(triad + stagger) - vec3f(0.0, 1.0, 2.0) / 3.0));
    let slots = select(0.0, cos(TURN * fract((line + floor(triad + 0.01)) / 2.0)), kind == 1.0);
    return ripple(ripple(light, stripes * strength), vec3f(slots * strength * 0.6));
}

fn post(uv: vec2f) -> vec4f {
    let pixel = uv * screen.size;
    // From -1 to 1 over the canvas, whatever bars are round it.
    let half_canvas = screen.size / 2.0 - screen.origin;
    let plane = (pixel - screen.size / 2.0) / half_canvas;
    let bent = plane * (1.0 + params.curve * vec2f(0.06, 0.1) * plane.yx * plane.yx);
    let on_tube = screen.size / 2.0 + bent * half_canvas;
    let at = on_tube / screen.size;

    let smear = vec2f(params.softness * 0.5 * screen.scale / screen.size.x, 0.0);
    let beam = (linear(bypass(at - smear)) + linear(bypass(at + smear))) / 2.0;
    // Only half of the glow is taken from the beam, or thin white text would turn grey.
    var light = saturate(beam * (1.0 - scattered() / 2.0) + frame(at).rgb);

    // Both patterns fade in a small window, which has no pixels to spare for them.
    let line = line_at(pixel, on_tube);
    light = ripple(light, vec3f(-cos(TURN * fract(line)) * params.scan_lines * saturate(screen.scale - 1.0)));
    light = through_mask(light, pixel, line, params.mask * saturate(screen.scale / 2.0));

    let inside = saturate((1.0 - abs(bent)) * half_canvas + 0.5);
    light *= inside.x * inside.y * (1.0 - params.vignette * 0.4 * dot(plane, plane));
    return vec4f(pow(max(light, vec3f(0.0)), 1.0 / GAMMA), 1.0);
}
