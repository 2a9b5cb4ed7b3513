// Bright things spill their light. What is bright is halved again and again, and the halvings are blended on the
// way back up, which gives a tight core and a long skirt for a few taps. It is all in linear light.

//#param strength 1 0..3 How much light spills
//#param threshold 0.4 0..1 How bright a thing must be to glow
//#param spread 0.2 0..1 How far the light reaches
//#param adapt 0.7 0..1 Holds the glow back in bright scenes

//#pass bright 1/2
//#pass down 1/4
//#pass down 1/8
//#pass down 1/16
//#pass down 1/32
//#pass down 1/64
//#pass down 1/128
//#pass up 1/64
//#pass up 1/32
//#pass up 1/16
//#pass up 1/8
//#pass up 1/4
//#pass up 1/2

const GAMMA = vec3f(2.2);
const LUMINANCE = vec3f(0.21, 0.72, 0.07);
// The glow sets in over this much light on each side of the threshold.
const KNEE = 0.2;

fn linear(colour: vec4f) -> vec3f {
    return pow(saturate(colour.rgb), GAMMA);
}

fn peak(light: vec3f) -> f32 {
    return max(light.r, max(light.g, light.b));
}

// The pass before, at the four places that are `reach` of this pass's pixels from `uv` each way.
fn corners(uv: vec2f, reach: f32) -> array<vec4f, 4> {
    let falling = reach / screen.size;
    let rising = falling * vec2f(1.0, -1.0);
    return array(frame(uv - falling), frame(uv + falling), frame(uv - rising), frame(uv + rising));
}

fn most(uv: vec2f, reach: f32) -> vec4f {
    let taps = corners(uv, reach);
    return max(max(taps[0], taps[1]), max(taps[2], taps[3]));
}

// Each tap is filtered, so together they weigh the texels under them like a tent.
fn tent(uv: vec2f, reach: f32) -> vec4f {
    let taps = corners(uv, reach);
    return (taps[0] + taps[1] + taps[2] + taps[3]) / 4.0;
}

// The light that is over the threshold, and in alpha how bright the picture is. A shot that lies between pixels
// dims those at its edge, so each is judged by the brightest near it. Otherwise its glow would flicker as it moved.
fn bright(uv: vec2f) -> vec4f {
    let colour = saturate(frame(uv).rgb);
    let brightest = linear(max(most(uv, 0.25), most(uv, 0.75)));
    let level = mix(peak(brightest), dot(brightest, LUMINANCE), 0.5);
    let share = smoothstep(params.threshold - KNEE, params.threshold + KNEE, level);
    // The sprites were blended before they were made linear, so `colour` is in step with how much a shot covers.
    let light = colour * pow(brightest, 1.0 - 1.0 / GAMMA);
    // What is white is mostly text, which a grey haze would only blur.
    let white = min(light.r, min(light.g, light.b));
    let vivid = mix(1.0, 0.1, white / max(peak(light), 1e-4));
    return vec4f((light - white * 0.9) * vivid * share, peak(light));
}

fn down(uv: vec2f) -> vec4f {
    return tent(uv, 0.375);
}

// A halving's weight goes by the size of its pixels on the canvas, so the glow is the same in any window.
fn up(uv: vec2f) -> vec4f {
    let octave = -log2(screen.scale);
    // Pixels of one unit or less only hand on the coarser picture, and those of 32 or more take nothing from it.
    let scatter = mix(1.0, mix(0.1, 0.85, params.spread), saturate(octave));
    let coarser = saturate(5.0 - octave);
    return mix(bypass(uv), tent(uv, 1.0), vec4f(vec3f(scatter), 1.0) * coarser);
}

fn post(uv: vec2f) -> vec4f {
    let light = linear(bypass(uv));
    let spill = frame(uv);
    // As an eye would, so that a bright sky doesn't veil what flies in it.
    let exposure = 1.0 / (1.0 + params.adapt * 300.0 * spill.a * spill.a);
    let spilt = spill.rgb * exposure * 11.0;
    // It levels off, and soonest over what is dark, so that a number on a bright planet keeps its outline.
    let glow = saturate(params.strength * spilt / (1.0 + peak(spilt) / (0.05 + 3.0 * peak(light))));
    // Screened rather than added, so that nothing clips.
    return vec4f(pow(mix(light, vec3f(1.0), glow), 1.0 / GAMMA), 1.0);
}
