// The colours are up to four pairs, and the first of each becomes the second, by as much as the amount.

fn palette_swap(texel: Texel) -> vec4f {
    // Matched on the whole texel, since a pixel on a seam is a blend that is in no palette.
    let whole = whole_texel(texel, vec2f(0.0));
    let change = swap_pair(whole, texel.colours[0].xy) + swap_pair(whole, texel.colours[0].zw)
        + swap_pair(whole, texel.colours[1].xy) + swap_pair(whole, texel.colours[1].zw);
    let swapped = vec4f(whole.rgb / max(whole.a, 0.01) + change * texel.amount, 1.0) * texel.colour.a;
    return select(texel.colour, swapped, any(change != vec3f(0.0)));
}

fn swap_pair(whole: vec4f, pair: vec2u) -> vec3f {
    let old = bytes(pair.x);
    let is_match = old.a > 0.0 && whole.a > 0.0 && all(abs(whole.rgb - old.rgb * whole.a) < vec3f(0.006));
    return select(vec3f(0.0), bytes(pair.y).rgb - old.rgb, is_match);
}
