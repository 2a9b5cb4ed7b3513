// For an eye that has no cones for red. Greens turn towards teal, and reds, which it sees dimly, grow lighter.

const SIGHT = mat3x3f(
    0.152286, 1.052583, -0.204868,
    0.114503, 0.786281, 0.099216,
    -0.003882, -0.048116, 1.051998,
);
// Reds are above zero on this axis, and greens are below.
const AXIS = vec3f(1.0, -1.0, 0.0);
// Browns and golds are less than this far above zero. They stay, so that red stands out from them.
const SPARED = 0.25;
const SHIFT_ABOVE = vec3f(0.3, 0.85, 0.35);
const SHIFT_BELOW = vec3f(0.3, 0.45, 1.15);
