// What goes before a Shadertoy-style file. Its pictures are kept with their bottom row first, so no
// coordinate needs turning over.

// `Screen` in src/gpu/post/screen.rs.
layout(set = 0, binding = 0) uniform CoinopScreen {
    vec2 size;
    float time;
    float scale;
    vec2 origin;
    vec2 pointer;
    uint frame;
    float step;
    float refresh_rate;
    float unused;
    vec4 mouse;
    vec4 date;
} coinop_screen;

layout(set = 0, binding = 1) uniform texture2D coinop_frame;
layout(set = 0, binding = 2) uniform sampler coinop_sampler;
layout(set = 0, binding = 4) uniform texture2D coinop_original;
layout(set = 0, binding = 5) uniform texture2D coinop_feedback;
layout(set = 0, binding = 6) uniform texture2D coinop_bypass;

#define iChannel0 sampler2D(coinop_frame, coinop_sampler)
#define iChannel1 sampler2D(coinop_original, coinop_sampler)
#define iChannel2 sampler2D(coinop_feedback, coinop_sampler)
#define iChannel3 sampler2D(coinop_bypass, coinop_sampler)
#define iResolution vec3(coinop_screen.size, 1.0)
#define iTime coinop_screen.time
#define iTimeDelta coinop_screen.step
#define iFrame int(coinop_screen.frame)
#define iFrameRate coinop_screen.refresh_rate
#define iMouse coinop_screen.mouse
#define iDate coinop_screen.date

layout(location = 0) out vec4 coinop_colour;
