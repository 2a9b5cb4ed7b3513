// What goes before a Shadertoy-style file. Its pictures are kept with their bottom row first, so no
// coordinate needs turning over. Names that start with coinop_ are for src/gpu/compiler/shadertoy.

#define GL_ES 1
#define __VERSION__ 300
#define HW_PERFORMANCE 1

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

layout(set = 0, binding = 1) uniform texture2D iChannel0;
layout(set = 0, binding = 2) uniform sampler coinop_sampler;
layout(set = 0, binding = 4) uniform texture2D iChannel1;
layout(set = 0, binding = 5) uniform texture2D iChannel2;
layout(set = 0, binding = 6) uniform texture2D iChannel3;

// Variables and not macros, so that a file may have a parameter or a macro of the same name.
vec3 iResolution = vec3(coinop_screen.size, 1.0);
float iTime = coinop_screen.time;
float iGlobalTime = coinop_screen.time;
float iTimeDelta = coinop_screen.step;
int iFrame = int(coinop_screen.frame);
float iFrameRate = coinop_screen.refresh_rate;
vec4 iMouse = coinop_screen.mouse;
vec4 iDate = coinop_screen.date;
float iSampleRate = 44100.0;
float iChannelTime[4] = {coinop_screen.time, coinop_screen.time, coinop_screen.time, coinop_screen.time};
vec3 iChannelResolution[4] = {
    vec3(textureSize(iChannel0, 0), 1.0),
    vec3(textureSize(iChannel1, 0), 1.0),
    vec3(coinop_screen.size, 1.0),
    vec3(coinop_screen.size, 1.0)
};

// What naga lacks.
float coinop_zero;

mat2 coinop_mat2(float diagonal) { return mat2(diagonal); }
mat2 coinop_mat2(vec4 parts) { return mat2(parts.xy, parts.zw); }
mat2 coinop_mat2(mat2 matrix) { return matrix; }
mat2 coinop_mat2(mat3 matrix) { return mat2(matrix); }
mat2 coinop_mat2(mat4 matrix) { return mat2(matrix); }

mat2 matrixCompMult(mat2 a, mat2 b) { return mat2(a[0] * b[0], a[1] * b[1]); }
mat3 matrixCompMult(mat3 a, mat3 b) { return mat3(a[0] * b[0], a[1] * b[1], a[2] * b[2]); }
mat4 matrixCompMult(mat4 a, mat4 b) { return mat4(a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]); }

#define COINOP_MODF(T) T modf(T x, out T whole) { whole = trunc(x); return x - whole; }
COINOP_MODF(float)
COINOP_MODF(vec2)
COINOP_MODF(vec3)
COINOP_MODF(vec4)

#define COINOP_REMAINDER(Result, A, B) Result coinop_remainder(A a, B b) { return Result(a) % Result(b); }
#define COINOP_REMAINDERS(Vector, Scalar) \
    COINOP_REMAINDER(Vector, Vector, Vector) \
    COINOP_REMAINDER(Vector, Vector, Scalar) \
    COINOP_REMAINDER(Vector, Scalar, Vector)
COINOP_REMAINDER(int, int, int)
COINOP_REMAINDER(uint, uint, uint)
COINOP_REMAINDERS(ivec2, int)
COINOP_REMAINDERS(ivec3, int)
COINOP_REMAINDERS(ivec4, int)
COINOP_REMAINDERS(uvec2, uint)
COINOP_REMAINDERS(uvec3, uint)
COINOP_REMAINDERS(uvec4, uint)

// A half float would keep a NaN or an infinity, and the next pass would smear it over its neighbours.
vec4 coinop_finite(vec4 colour) {
    return clamp(mix(colour, vec4(0.0), isnan(colour)), -65504.0, 65504.0);
}

layout(location = 0) out vec4 coinop_colour;
