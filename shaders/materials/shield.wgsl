// A bubble round the picture, with a bright rim and a band of light that sweeps it. Colour 0 is its own.

const shield_margin = 5;

fn shield(texel: Texel) -> vec4f {
    let radius = texel.size * 0.5 + shield_margin;
    let at = (texel.grid + 0.5 - texel.size * 0.5) / radius;
    // In texels, near enough.
    let depth = (1.0 - length(at)) * min(radius.x, radius.y);
    let sweep = fract((at.x + at.y) * 0.2 - texel.time * 0.7) < 0.1;
    let haze = select(0.14, 0.34, depth < 2.5) + select(0.0, 0.22, sweep);
    let is_glint = depth > 2.0 && depth < 3.2 && max(at.x, at.y) < -0.38;
    let own = colour(texel, 0u, vec3f(0.38, 0.82, 0.94)).rgb;
    let light = select(own * select(haze, 0.95, depth < 1.1), vec3f(0.85), is_glint);
    let bubble = vec4f(light, brightness(vec4f(light, 0.0)) * 0.7) * texel.amount;
    return select(texel.colour, over(bubble, texel.colour), depth > 0.0);
}
