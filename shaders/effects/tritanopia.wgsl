// For an eye that has no cones for blue. Blues turn towards violet, and greens grow lighter.

const SIGHT = mat3x3f(
    1.255528, -0.076749, -0.178779,
    -0.078411, 0.930809, 0.147602,
    0.004733, 0.691367, 0.303900,
);
// Blues are above zero on this axis, and greens and yellows are below.
const AXIS = vec3f(0.0, -1.0, 1.0);
// How far above zero a colour may be and stay as it is.
const SPARED = 0.0;
const SHIFT_ABOVE = vec3f(0.5, -0.8, 0.6);
const SHIFT_BELOW = vec3f(-0.1, 0.3, -0.4);
