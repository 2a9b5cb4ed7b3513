// Places and paints one sprite. A batching strategy adds the vertex entry point that fetches the record.
//
// For a frame with materials, the renderer adds their code, material.wgsl and `apply_material`. For any other, it
// leaves out the lines from each `//#materials` to the next `//#end`.
//
// Colours stay in sRGB from atlas to screen, as in a paint program, and alpha is premultiplied.

struct View {
    // Canvas units to clip space.
    scale: vec2f,
    offset: vec2f,
    // The size of one texel, as a fraction of the atlas.
    texel: vec2f,
    pixels_per_unit: f32,
    // Seconds.
    time: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(2) var atlas: texture_2d<f32>;
@group(0) @binding(3) var bilinear: sampler;
// The rows of src/draw/plan/slot.rs, eight texels each. A shader without this binding gets version 1's tables.
@group(0) @binding(4) var slots: texture_2d<u32>;

// The 24 bytes of src/draw/quad.rs.
struct Sprite {
    centre: vec2f,
    size: u32,
    angle_and_cell: u32,
    tint: u32,
    amount_seed_flash_page: u32,
}

const CELL = 0x7ffu;
const FLIP = vec2u(0x800u, 0x1000u);
const ADDITIVE = 0x2000u;
const SMOOTH_EDGES = 0x4000u;
const PAGE = 0x3fu;
const HUGE = vec2u(0x40u, 0x80u);

// Nothing here is flat, though much is the same at every corner. Without flat outputs, Mesa's software driver fills
// an upright quad as one rectangle instead of two triangles, which takes a third less time.
struct Corner {
    @builtin(position) position: vec4f,
    // xy: texels from the atlas's corner. zw: pixels to a texel.
    @location(0) @interpolate(linear) in_atlas: vec4f,
    @location(1) @interpolate(linear) tint: vec4f,
    // Amount, seed and flash, each from 0 to 1, and the material's number.
    @location(2) @interpolate(linear) effects: vec4f,
    //#materials
    // xy: texels from the cell's corner. zw: the cell's size.
    @location(3) @interpolate(linear) in_cell: vec4f,
    // The slot's number, and 1 if its edges are smooth.
    @location(4) @interpolate(linear) slot: vec2f,
    //#end
}

fn halves(word: u32) -> vec2u {
    return vec2u(word & 0xffffu, word >> 16u);
}

fn bytes(word: u32) -> vec4f {
    return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
}

fn read_slot(slot: u32, part: u32) -> vec4u {
    return textureLoad(slots, vec2u(slot % 128u * 8u + part, slot / 128u), 0);
}

// `index` is 0 to 3: top left, top right, bottom left, bottom right.
fn place(sprite: Sprite, index: u32) -> Corner {
    let flags = sprite.angle_and_cell >> 16u;
    let page = sprite.amount_seed_flash_page >> 24u;
    let slot = (flags & CELL) | ((page & PAGE) << 11u);
    let vertex = read_slot(slot, index);
    let cell_size = vec2f(halves(vertex.w));
    let sides = halves(sprite.size);
    let huge_size = bitcast<vec2f>((sides << vec2u(11u)) + 0x45800000u);
    let size = select(vec2f(sides) / 16.0, huge_size, (vec2u(page) & HUGE) != vec2u(0u));
    let units_per_texel = size / cell_size;
    let pixels_per_texel = max(units_per_texel * view.pixels_per_unit, vec2f(1.0));

    // Half a pixel of skirt lets an edge fade across a pixel as it moves, instead of jumping.
    let skirt = select(0.0, 0.5, (flags & SMOOTH_EDGES) != 0u) / pixels_per_texel;
    let in_cell = bitcast<vec2f>(vertex.xy) + (vec2f(vec2u(index & 1u, index >> 1u)) * 2.0 - 1.0) * skirt;
    let unflipped = (in_cell / cell_size - 0.5) * size;
    let arm = select(unflipped, -unflipped, (vec2u(flags) & FLIP) != vec2u(0u));
    let angle = f32(sprite.angle_and_cell & 0xffffu) * (6.2831853 / 65536.0);
    let point = sprite.centre + arm * cos(angle) + vec2f(-arm.y, arm.x) * sin(angle);

    let tint = bytes(sprite.tint);
    var corner: Corner;
    corner.position = vec4f(point * view.scale + view.offset, 0.0, 1.0);
    corner.in_atlas = vec4f(vec2f(halves(vertex.z)) + in_cell, pixels_per_texel);
    // Light with no coverage is additive under premultiplied blending, so glows need no second pass.
    corner.tint = vec4f(tint.rgb * tint.a, select(tint.a, 0.0, (flags & ADDITIVE) != 0u));
    corner.effects = bytes(sprite.amount_seed_flash_page);
    //#materials
    let material = read_slot(slot, 4u);
    corner.effects.w = f32(material.x);
    corner.in_cell = vec4f(in_cell, cell_size);
    corner.slot = vec2f(f32(slot), f32(material.y));
    //#end
    return corner;
}

// Flat inside each texel and blended over the one pixel where two meet: sharp, and free of shimmer.
fn sample_sharp(texel: vec2f, pixels_per_texel: vec2f) -> vec4f {
    let seam = floor(texel + 0.5);
    let across = clamp((texel - seam) * pixels_per_texel, vec2f(-0.5), vec2f(0.5));
    return textureSampleLevel(atlas, bilinear, (seam + across) * view.texel, 0.0);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
    var colour = sample_sharp(corner.in_atlas.xy, corner.in_atlas.zw);
    //#materials
    if corner.effects.w > 0.5 {
        colour = apply_material(corner.effects.w, texel_of(corner, colour));
    }
    //#end
    let flashed = mix(colour, colour.aaaa, corner.effects.z);
    return flashed * corner.tint;
}
