// The mood of the match, laid over the low tier's painted sky.

#include "tint.glsl"

in vec4 v_tint;

out vec4 o_colour;

void main() {
    o_colour = target_tint(v_tint);
}
