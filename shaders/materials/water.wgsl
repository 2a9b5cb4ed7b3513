// Rows sway from side to side, with glints drifting over them. Value 0 is how far they sway, in texels, and is 2 if
// it is left at 0. Colour 0 is the glints', and colour 1 the water's own.

const water_margin = 2;

fn water(texel: Texel) -> vec4f {
    let row = texel.grid.y + texel.seed * 255.0;
    let wave = sin(row * 0.9 + texel.time * 3.0) * 0.75 + sin(row * 0.37 - texel.time * 1.7) * 0.25;
    let sway = select(2.0, texel.values.x, texel.values.x != 0.0) * texel.amount;
    // A tile keeps its edges, so that copies still meet.
    let seen = select(picture(texel, vec2f(wave * sway, 0.0)), vec4f(0.0), texel.is_beyond_tile);
    let along = texel.grid.x / 22.0 + grain(vec2f(0.0, row), 0.0) * 9.0 + texel.time * 0.25;
    let glint = select(0.0, 0.45 * texel.amount, fract(along) < wave * 0.6 - 0.25);
    let depth = (0.34 - wave * 0.14) * texel.amount;
    let shaded = mix(seen.rgb, colour(texel, 1u, vec3f(0.12, 0.42, 0.78)).rgb * seen.a, depth);
    return vec4f(mix(shaded, colour(texel, 0u, vec3f(0.74, 0.96, 0.95)).rgb * seen.a, glint), seen.a);
}
