// Tongues of flame rise from the shape, which chars as the amount grows. Colours 0 to 2 run from tip to core.

const burning_margin = 7;

fn burning(texel: Texel) -> vec4f {
    // Twelve steps a second, like a drawn animation.
    let risen = floor(texel.time * 12.0) % 600.0 * 1.5;
    let tongue = noise((texel.grid + vec2f(0.0, risen)) / vec2f(2.0, 6.0), texel.seed);
    // A flame stands on the shape, and is as tall as its tongue.
    let height = (0.8 + tongue * tongue * 7.0) * sqrt(texel.amount);
    let near = opacity(texel, vec2f(0.0, round(height * 0.45)));
    let far = opacity(texel, vec2f(0.0, min(round(height), 7.0)));
    let above = max(near * (0.4 + tongue * 0.4), far * 0.36);
    // Only the shape's top edge catches, so that it can still be told.
    let exposed = 1.0 - opacity(texel, vec2f(0.0, -1.0 - floor(height * 0.3)));
    let within = exposed * (0.3 + tongue * 0.6) * min(height, 1.0);
    let heat = select(above, within, texel.colour.a > 0.5);

    var flame = colour(texel, 0u, vec3f(0.9, 0.22, 0.25));
    flame = select(flame, colour(texel, 1u, vec3f(0.97, 0.47, 0.23)), heat > 0.42);
    flame = select(flame, colour(texel, 2u, vec3f(1.0, 0.91, 0.5)), heat > 0.6);
    let embers = brightness(texel.colour) * mix(vec3f(0.35, 0.1, 0.1), vec3f(1.0, 0.45, 0.15), tongue);
    let charred = vec4f(mix(texel.colour.rgb, embers, texel.amount * 0.75), texel.colour.a);
    return select(charred, vec4f(flame.rgb, 1.0), heat > 0.3 && texel.amount > 0.0);
}
