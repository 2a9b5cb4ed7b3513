// A picture tube: scan lines, a phosphor mask, a little halo and dark corners.
// The glass is flat, because a curve would move things away from where a click lands.

fn post(uv: vec2f) -> vec4f {
    let pixel = uv * screen.size;
    let unit = vec2f(screen.scale, 0.0) / screen.size;
    let beam = vec3f(frame(uv + unit * 0.25).r, frame(uv).g, frame(uv - unit * 0.25).b);
    let halo = (frame(uv + unit * 1.5).rgb + frame(uv - unit * 1.5).rgb) * 0.09;

    // A whole number of pixels to a line, or the lines would beat against the display's own.
    let line = 0.8 + 0.2 * cos(6.2831853 * floor(pixel.y) / max(round(screen.scale), 2.0));
    let mask = select(vec3f(0.92), vec3f(1.12), vec3u(u32(pixel.x) % 3u) == vec3u(0u, 1u, 2u));
    let from_centre = uv - 0.5;
    let vignette = 1.0 - 0.6 * dot(from_centre, from_centre);
    return vec4f((beam * line * mask * 1.12 + halo) * vignette, 1.0);
}
