// Paints the stage's sky once, for the low tier to look up.

#include "colour.glsl"
#include "panorama.glsl"
#include "stage.glsl"

uniform vec2 u_size_px;

out vec4 o_colour;

void main() {
    vec3 light = sky_light(panorama_direction(gl_FragCoord.xy / u_size_px));
    o_colour = vec4(stored_from_linear(tone_map(light)) + dither(gl_FragCoord.xy), 1.0);
}
