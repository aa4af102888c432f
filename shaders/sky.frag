// The stage's sky, in the mood of the match.

#include "colour.glsl"
#include "stage.glsl"

out vec4 o_colour;

#if PHYSICAL

// The linear light of a clear.
uniform vec3 u_flash;

SCREEN_LINEAR in vec3 v_direction;
SCREEN_LINEAR in vec4 v_tint;

void main() {
    vec3 light = sky_light(normalize(v_direction));
    light += u_flash * (0.002 + 0.55 * min(light.g + light.b, 0.2));
    light = light * (1.0 - v_tint.a) + v_tint.rgb * (0.02 + 0.6 * (light.r + light.g + light.b));
    o_colour = vec4(target_from_linear(light), 1.0);
    if (!TARGET_IS_LINEAR) {
        o_colour.rgb += dither(gl_FragCoord.xy);
    }
}

#else

uniform sampler2D u_panorama;

in vec2 v_uv;

// llvmpipe has a fast path for a shader that only reads a texture, so the mood is left to sky_wash.frag.
void main() {
    o_colour = texture(u_panorama, v_uv);
    if (TARGET_IS_LINEAR) {
        o_colour.rgb = linear_from_stored(o_colour.rgb);
    }
}

#endif
