// For an eye that has no cones for green. Greens turn towards teal, and reds grow lighter.

const SIGHT = mat3x3f(
    0.367322, 0.860646, -0.227968,
    0.280085, 0.672501, 0.047413,
    -0.011820, 0.042940, 0.968881,
);
// Reds are above zero on this axis, and greens are below.
const AXIS = vec3f(1.0, -1.0, 0.0);
// Browns and golds are less than this far above zero. They stay, so that red stands out from them.
const SPARED = 0.25;
const SHIFT_ABOVE = vec3f(0.3, 0.75, 0.5);
const SHIFT_BELOW = vec3f(0.3, 0.45, 1.2);
