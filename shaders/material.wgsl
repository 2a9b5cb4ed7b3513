// What every material can use. A material called NAME defines
//
//     fn NAME(texel: Texel) -> vec4f
//
// which gives one pixel's colour, premultiplied, before the sprite's flash and tint. To paint beyond the
// picture's edge, it also says how many texels: `const NAME_margin = 2;`.

struct Texel {
    // The picture here, premultiplied.
    colour: vec4f,
    // Texels from the picture's top left corner, and the whole texel that this is in.
    at: vec2f,
    grid: vec2f,
    // The picture's width and height.
    size: vec2f,
    // From 0 to 1, both.
    amount: f32,
    seed: f32,
    // Seconds.
    time: f32,
    values: vec4f,
    // The eight colours, a byte to a channel. `colour` reads one.
    colours: array<vec4u, 2>,
    // Whether this is in the margin of a sprite with hard edges.
    is_beyond_tile: bool,
    in_atlas: vec4f,
}

// The picture `offset` texels from here. Beyond its edge it is clear, except that a tile's edge goes on.
fn picture(texel: Texel, offset: vec2f) -> vec4f {
    let at = clamp(texel.at + offset, vec2f(-0.5), texel.size + 0.5);
    return sample_sharp(texel.in_atlas.xy - texel.at + at, texel.in_atlas.zw);
}

// The whole texel `offset` from this one, unfiltered. Beyond the picture's edge it is clear.
fn whole_texel(texel: Texel, offset: vec2f) -> vec4f {
    let grid = texel.grid + offset;
    let found = textureLoad(atlas, vec2i(round(texel.in_atlas.xy - texel.at) + grid), 0);
    return select(vec4f(0.0), found, all(grid >= vec2f(0.0)) && all(grid < texel.size));
}

fn opacity(texel: Texel, offset: vec2f) -> f32 {
    return whole_texel(texel, offset).a;
}

// The sprite's colour number `index`, from 0 to 7, or `otherwise` if it has none. It is not premultiplied.
fn colour(texel: Texel, index: u32, otherwise: vec3f) -> vec4f {
    let given = bytes(texel.colours[index / 4u][index % 4u]);
    return select(vec4f(otherwise, 1.0), given, given.a > 0.0);
}

// A fixed random number from 0 to 1 for each whole point.
fn grain(point: vec2f, seed: f32) -> f32 {
    let mixed = fract((point + seed * vec2f(389.0, 251.0)) * vec2f(0.1031, 0.1737)) + 0.3;
    return fract(mixed.x * mixed.y * 97.31);
}

// Smooth noise from 0 to 1, with a hill or a hollow about every unit.
fn noise(at: vec2f, seed: f32) -> f32 {
    let cell = floor(at);
    let ease = smoothstep(vec2f(0.0), vec2f(1.0), at - cell);
    let above = mix(grain(cell, seed), grain(cell + vec2f(1.0, 0.0), seed), ease.x);
    let below = mix(grain(cell + vec2f(0.0, 1.0), seed), grain(cell + 1.0, seed), ease.x);
    return mix(above, below, ease.y);
}

fn brightness(colour: vec4f) -> f32 {
    return max(colour.r, max(colour.g, colour.b));
}

// `top` laid over `under`. Both are premultiplied.
fn over(top: vec4f, under: vec4f) -> vec4f {
    return top + under * (1.0 - top.a);
}

// What is the same at every corner may come a hair off between them, and is rounded back.
fn texel_of(corner: Corner, sampled: vec4f) -> Texel {
    let at = corner.in_cell.xy;
    let size = round(corner.in_cell.zw);
    let slot = u32(corner.slot.x + 0.5);
    let is_smooth = corner.slot.y > 0.5;
    // In a margin, the sample is of the atlas's next picture.
    let edge = size * 0.5 + select(0.02 / corner.in_atlas.zw, vec2f(0.5), is_smooth);
    let is_beyond = HAS_MARGINS && any(abs(at - size * 0.5) > edge);
    return Texel(
        select(sampled, vec4f(0.0), is_beyond),
        at,
        floor(at),
        size,
        corner.effects.x,
        round(corner.effects.y * 255.0) / 255.0,
        view.time,
        bitcast<vec4f>(read_slot(slot, 5u)),
        array(read_slot(slot, 6u), read_slot(slot, 7u)),
        is_beyond && !is_smooth,
        corner.in_atlas,
    );
}
