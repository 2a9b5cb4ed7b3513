// Acid eats down from the top behind a bubbling green edge, and runs down the face. At 1 nothing is left.

const acid_margin = 5;

fn acid(texel: Texel) -> vec4f {
    let lane = grain(vec2f(floor(texel.grid.x / 2.0), 3.0), texel.seed);
    let front = texel.amount * (texel.size.y + 2.0) - 3.0 + lane * 3.0;
    let depth = texel.grid.y - front;
    let is_bubble = grain(texel.grid + floor(texel.time * 8.0) % 64.0, texel.seed) > 0.8;
    let slime = select(vec4f(0.5, 0.82, 0.31, 1.0), vec4f(0.82, 0.94, 0.49, 1.0), is_bubble || depth < 1.0);
    // Some lanes run ahead, and hang below the foot as drips.
    let run = 3.0 + select(0.0, 5.0 + 9.0 * texel.amount, lane > 0.6);
    let is_over = texel.grid.x >= 0.0 && texel.grid.x < texel.size.x && texel.grid.y >= 0.0;
    let stained = vec4f(texel.colour.rgb * vec3f(0.6, 0.95, 0.55), texel.colour.a);
    return select(select(stained, slime, depth < run && is_over), vec4f(0.0), depth < 0.0);
}
