// Darkens the scene behind a menu or a message.

#include "tint.glsl"

uniform float u_amount;

out vec4 o_colour;

void main() {
    o_colour = target_tint(vec4(0.012, 0.012, 0.04, 1.0) * u_amount);
}
