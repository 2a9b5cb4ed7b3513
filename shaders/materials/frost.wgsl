// Ice climbs from the foot as the amount grows, with a white crust and glints. Colours 0 and 1 are its shadow and light.

fn frost(texel: Texel) -> vec4f {
    let jagged = grain(vec2f(floor(texel.grid.x / 2.0), 0.0), texel.seed) * 3.0;
    let under_crust = texel.grid.y + jagged - (1.0 - texel.amount) * (texel.size.y + 5.0) + 2.0;
    let light = brightness(texel.colour) / max(texel.colour.a, 0.01);
    let facet = select(0.0, 0.22, fract((texel.grid.x + texel.grid.y) / 7.0) < 0.25);
    let shadow = colour(texel, 0u, vec3f(0.09, 0.2, 0.5)).rgb;
    let ice = mix(shadow, colour(texel, 1u, vec3f(0.6, 0.9, 0.96)).rgb, min(light * light + facet, 1.0));
    let is_glint = fract(grain(texel.grid, texel.seed) * 23.0 + texel.time * 0.1) < 0.02;
    let frozen = select(ice, vec3f(0.96, 1.0, 1.0), (under_crust < 1.0 || is_glint) && light > 0.2);
    return select(texel.colour, vec4f(frozen, 1.0) * texel.colour.a, under_crust >= 0.0 && texel.amount > 0.0);
}
