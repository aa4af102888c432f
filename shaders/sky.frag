// The stage's sky, in the mood of the match.

#include "colour.glsl"
#include "stage.glsl"

// It holds square roots of light.
uniform sampler2D u_panorama;
// The linear light of a clear.
uniform vec3 u_flash;

SCREEN_LINEAR in vec3 v_direction;
SCREEN_LINEAR in vec2 v_uv;
SCREEN_LINEAR in vec4 v_tint;

out vec4 o_colour;

void main() {
#if PHYSICAL
    vec3 light = sky_light(normalize(v_direction));
    light += u_flash * (0.002 + 0.55 * min(light.g + light.b, 0.2));
#else
    vec3 light = textureLod(u_panorama, vec2(fract(v_uv.x), v_uv.y), 0.0).rgb;
    light *= light;
#endif
    light = light * (1.0 - v_tint.a) + v_tint.rgb * (0.02 + 0.6 * (light.r + light.g + light.b));
    o_colour = vec4(target_from_linear(light), 1.0);
    if (!TARGET_IS_LINEAR) {
        o_colour.rgb += dither(gl_FragCoord.xy);
    }
}
