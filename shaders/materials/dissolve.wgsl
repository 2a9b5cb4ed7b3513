// Holes open and spread, until at 1 nothing is left. Colour 0 is their glowing edge.

fn dissolve(texel: Texel) -> vec4f {
    let strength = noise(texel.grid / 4.0, texel.seed) * 0.8 + grain(texel.grid, texel.seed) * 0.2;
    let left = strength + 0.15 - texel.amount * 1.16;
    let glow = colour(texel, 0u, vec3f(0.38, 0.82, 0.94)).rgb;
    let edge = vec4f(select(glow, mix(glow, vec3f(1.0), 0.75), left < 0.06), 1.0) * texel.colour.a;
    return select(select(texel.colour, edge, left < 0.15), vec4f(0.0), left < 0.0);
}
