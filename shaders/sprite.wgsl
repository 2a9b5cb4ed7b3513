// Places and paints one sprite. A batching strategy adds the vertex entry point that fetches the record.
//
// Colours stay in sRGB from atlas to screen, as in a paint program, and alpha is premultiplied.

struct View {
    // Canvas units to clip space.
    scale: vec2f,
    offset: vec2f,
    // The size of one texel, as a fraction of the atlas.
    texel: vec2f,
    pixels_per_unit: f32,
    // Left, top, right and bottom, in canvas units.
    clips: array<vec4f, 16>,
}

@group(0) @binding(0) var<uniform> view: View;
// Left, top, width and height of each cell, 16 bits each, so two cells to an element.
@group(0) @binding(1) var<uniform> cells: array<vec4u, 1024>;
@group(0) @binding(2) var atlas: texture_2d<f32>;
@group(0) @binding(3) var bilinear: sampler;

// The 24 bytes of src/draw/sprite.rs.
struct Sprite {
    centre: vec2f,
    size: u32,
    angle_and_cell: u32,
    tint: u32,
    damage_seed_flash_clip: u32,
}

const CELL = 0x7ffu;
const FLIP = vec2u(0x800u, 0x1000u);
const ADDITIVE = 0x2000u;
const SMOOTH_EDGES = 0x4000u;

struct Corner {
    @builtin(position) position: vec4f,
    // xy: texels from the atlas's corner. zw: pixels to a texel.
    @location(0) in_atlas: vec4f,
    @location(1) @interpolate(flat) tint: vec4f,
    // Only the effects read the rest. xy: texels from the cell's corner. zw: one over half the cell's size.
    @location(2) in_cell: vec4f,
    // The distance to each side of the clip rectangle, negative outside it.
    @location(3) margins: vec4f,
    // Damage, seed and flash, each from 0 to 1.
    @location(4) @interpolate(flat) effects: vec3f,
}

fn halves(word: u32) -> vec2u {
    return vec2u(word & 0xffffu, word >> 16u);
}

fn bytes(word: u32) -> vec4f {
    return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
}

// `index` is 0 to 3: top left, top right, bottom left, bottom right.
fn place(sprite: Sprite, index: u32) -> Corner {
    let flags = sprite.angle_and_cell >> 16u;
    let pair = cells[(flags & CELL) >> 1u];
    let cell = select(pair.xy, pair.zw, (flags & 1u) == 1u);
    let half_cell = vec2f(halves(cell.y)) * 0.5;
    let half_size = vec2f(halves(sprite.size)) / 32.0;
    let pixels_per_texel = max(half_size * view.pixels_per_unit / half_cell, vec2f(1.0));

    // Half a pixel of skirt lets an edge fade across a pixel as it moves, instead of jumping.
    let skirt = select(0.0, 0.5, (flags & SMOOTH_EDGES) != 0u) / pixels_per_texel;
    let from_centre = (vec2f(vec2u(index & 1u, index >> 1u)) * 2.0 - 1.0) * (half_cell + skirt);
    let arm = from_centre * half_size / half_cell;
    let angle = f32(sprite.angle_and_cell & 0xffffu) * (6.2831853 / 65536.0);
    let point = sprite.centre + arm * cos(angle) + vec2f(-arm.y, arm.x) * sin(angle);

    let in_cell = half_cell + select(from_centre, -from_centre, (vec2u(flags) & FLIP) != vec2u(0u));
    let clip = view.clips[(sprite.damage_seed_flash_clip >> 24u) & 15u];
    let tint = bytes(sprite.tint);
    // Light with no coverage is additive under premultiplied blending, so glows need no second pass.
    let coverage = select(tint.a, 0.0, (flags & ADDITIVE) != 0u);
    return Corner(
        vec4f(point * view.scale + view.offset, 0.0, 1.0),
        vec4f(vec2f(halves(cell.x)) + in_cell, pixels_per_texel),
        vec4f(tint.rgb * tint.a, coverage),
        vec4f(in_cell, 1.0 / half_cell),
        vec4f(point - clip.xy, clip.zw - point),
        bytes(sprite.damage_seed_flash_clip).xyz,
    );
}

// Flat inside each texel and blended over the one pixel where two meet: sharp, and free of shimmer.
fn sample_sharp(texel: vec2f, pixels_per_texel: vec2f) -> vec4f {
    let seam = floor(texel + 0.5);
    let across = clamp((texel - seam) * pixels_per_texel, vec2f(-0.5), vec2f(0.5));
    return textureSampleLevel(atlas, bilinear, (seam + across) * view.texel, 0.0);
}

// Cracks, scorches and erodes `colour`. `grid` counts whole texels, and `rim` is 1 at the cell's edge.
fn damaged(colour: vec4f, grid: vec2f, rim: f32, damage: f32, seed: f32) -> vec4f {
    let shifted = grid + seed * vec2f(389.0, 251.0);
    let mixed = fract(shifted * vec2f(0.1031, 0.1737)) + 0.3;
    let grain = fract(mixed.x * mixed.y * 97.31);

    // Two families of zigzag lines: the first shows at any damage, and the second only when it is heavy.
    let zigzag = abs(fract(shifted.yx * vec2f(0.17, 0.21)) - 0.5);
    let lines = fract((shifted + shifted.yx * vec2f(0.45, -0.35)) * 0.085 + zigzag * 0.42);
    let width = min(damage * vec2f(0.3, 0.4) - vec2f(0.0, 0.26), vec2f(0.12));
    let crack = select(1.0, 0.22, any(lines < width));

    let brightness = max(colour.r, max(colour.g, colour.b));
    let scorched = mix(colour.rgb, brightness * vec3f(0.72, 0.24, 0.14), damage * 0.85);
    let eroded = rim * 0.55 + grain * 0.45 > 1.1 - damage * 0.46;
    return select(vec4f(scorched * crack, colour.a), vec4f(0.0), eroded && damage > 0.0);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
    let texel = sample_sharp(corner.in_atlas.xy, corner.in_atlas.zw);
    // Damage works on whole texels of the cell, so it looks drawn and stays put in an animation.
    let grid = floor(corner.in_cell.xy);
    let reach = abs((grid + 0.5) * corner.in_cell.zw - 1.0);
    let worn = damaged(texel, grid, max(reach.x, reach.y), corner.effects.x, corner.effects.y);
    let flashed = mix(worn, worn.aaaa, corner.effects.z);
    return select(flashed * corner.tint, vec4f(0.0), any(corner.margins < vec4f(0.0)));
}
