// The backdrop's colour, dithered.

#include "colour.glsl"

SCREEN_LINEAR in vec3 v_colour;

out vec4 o_colour;

void main() {
    o_colour = vec4(v_colour + dither(gl_FragCoord.xy), 1.0);
}
