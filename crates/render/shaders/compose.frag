// The finished scene, with its bloom laid over it.

#include "colour.glsl"

uniform sampler2D u_scene;
uniform sampler2D u_bloom;
uniform float u_bloom_strength;
// Whether both hold linear light. Otherwise they hold stored colours.
uniform bool u_is_hdr;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    vec3 colour = texture(u_scene, v_uv).rgb + u_bloom_strength * texture(u_bloom, v_uv).rgb;
    if (u_is_hdr) {
        colour = stored_from_linear(tone_map(max(colour, 0.0))) + dither(gl_FragCoord.xy);
    }
    o_colour = vec4(colour, 1.0);
}
