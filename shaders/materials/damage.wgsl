// Cracks, scorches and erodes. It works on whole texels, so it looks drawn and stays put in an animation.

fn damage(texel: Texel) -> vec4f {
    // Two families of zigzag lines: the first shows at any damage, and the second only when it is heavy.
    let shifted = texel.grid + texel.seed * vec2f(389.0, 251.0);
    let zigzag = abs(fract(shifted.yx * vec2f(0.17, 0.21)) - 0.5);
    let lines = fract((shifted + shifted.yx * vec2f(0.45, -0.35)) * 0.085 + zigzag * 0.42);
    let width = min(texel.amount * vec2f(0.3, 0.4) - vec2f(0.0, 0.26), vec2f(0.12));
    let crack = select(1.0, 0.22, any(lines < width));

    let ember = brightness(texel.colour) * vec3f(0.72, 0.24, 0.14);
    let scorched = mix(texel.colour.rgb, ember, texel.amount * 0.85);
    let rim = abs((texel.grid + 0.5) * 2.0 / texel.size - 1.0);
    let wear = max(rim.x, rim.y) * 0.55 + grain(texel.grid, texel.seed) * 0.45;
    let is_eroded = wear > 1.1 - texel.amount * 0.46 && texel.amount > 0.0;
    return select(vec4f(scorched * crack, texel.colour.a), vec4f(0.0), is_eroded);
}
