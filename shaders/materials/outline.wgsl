// A line one texel thick round the shape, as opaque as the amount. Colour 0 is its own.

const outline_margin = 1;

fn outline(texel: Texel) -> vec4f {
    let across = max(opacity(texel, vec2f(-1.0, 0.0)), opacity(texel, vec2f(1.0, 0.0)));
    let down = max(opacity(texel, vec2f(0.0, -1.0)), opacity(texel, vec2f(0.0, 1.0)));
    let line = colour(texel, 0u, vec3f(0.96, 0.95, 0.91));
    let shown = select(0.0, line.a * texel.amount, max(across, down) > 0.5);
    return over(texel.colour, vec4f(line.rgb, 1.0) * shown);
}
