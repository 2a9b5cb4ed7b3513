
// The rest is the same for each kind of colour blindness. It measures what such an eye loses of a colour, and gives
// that back as a change that it can see. A grey loses nothing, so it stays as it is.

//#param strength 1 0..2 How far look-alike colours are moved apart
//#param simulate Off Off|On Leave it off to play. It shows others what you see

fn to_linear(colour: vec3f) -> vec3f {
    return select(pow((colour + 0.055) / 1.055, vec3f(2.4)), colour / 12.92, colour < vec3f(0.04045));
}

fn to_srgb(light: vec3f) -> vec3f {
    return select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, light * 12.92, light < vec3f(0.0031308));
}

// SIGHT is written row by row, so it goes on the right. It is the matrix for full severity from Machado, Oliveira
// and Fernandes, "A Physiologically-based Model for Simulation of Color Vision Deficiency" (2009).
fn seen(colour: vec3f) -> vec3f {
    return to_srgb(saturate(to_linear(colour) * SIGHT));
}

fn post(uv: vec2f) -> vec4f {
    let colour = saturate(frame(uv).rgb);
    let lost = dot(colour - seen(colour), AXIS);
    let shift = SHIFT_ABOVE * max(lost - SPARED, 0.0) + SHIFT_BELOW * max(-lost, 0.0);
    let helped = saturate(colour + shift * params.strength);
    if params.simulate >= 0.5 {
        return vec4f(seen(helped), 1.0);
    }
    return vec4f(helped, 1.0);
}
