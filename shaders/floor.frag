// A pedestal with a lit edge and a pool of each player's colour, blended over the stage's own ground. The wells are
// mirrored in both.

#include "camera.glsl"
#include "colour.glsl"
#include "occlusion.glsl"
#include "point_lights.glsl"
#include "reflection.glsl"
#include "shadow.glsl"
#include "stage.glsl"

uniform float u_reach;
// Each well's footprint: its centre's x and z, then half its width and depth.
uniform vec4 u_foot_1;
uniform vec4 u_foot_2;
// In linear light.
uniform vec3 u_colour_1;
uniform vec3 u_colour_2;

in vec3 v_position;
in vec2 v_disc;

out vec4 o_colour;

const vec3 UP = vec3(0.0, 1.0, 0.0);
const float OPACITY = 0.9;
// A reflection has faded to a third by this height.
const float REFLECTED_HEIGHT = 3.0;

float squared_distance_to(vec4 foot) {
    vec2 outside = max(abs(v_position.xz - foot.xy) - foot.zw, 0.0);
    return dot(outside, outside);
}

vec3 pool(vec4 foot, vec3 colour) {
    float falloff = 1.0 / (1.0 + 0.22 * squared_distance_to(foot));
    return 0.09 * colour * falloff * falloff;
}

vec3 lamps() {
    vec3 light = vec3(0.0);
    for (int index = 0; index < u_point_light_count; index++) {
        vec3 to_light;
        vec3 arriving = point_light(index, v_position, to_light);
        light += 0.12 * arriving * max(to_light.y, 0.0);
    }
    return light;
}

vec4 fading_reflection(Ground here) {
    // The ray goes on upward as steeply as it came down, so this is about how high it meets a well.
    vec3 from_eye = v_position - u_eye;
    float nearest = sqrt(min(squared_distance_to(u_foot_1), squared_distance_to(u_foot_2)));
    float height = nearest * -from_eye.y / max(length(from_eye.xz), 1e-3);
    return 0.42 * exp(-height / REFLECTED_HEIGHT) * reflection(here.ripple, here.blur * (1.0 + 0.5 * height));
}

void main() {
    Ground here = ground(v_position.xz);
    vec3 pools = pool(u_foot_1, u_colour_1) + pool(u_foot_2, u_colour_2);
    vec3 light = (here.colour + pools) * (0.3 + 0.7 * shadow_factor(v_position, UP)) * ambient_occlusion();

    float out_squared = dot(v_disc, v_disc);
    float per_px = fwidth(out_squared);
    float ring = max(1.0 - abs(out_squared - 0.975) / (1.3 * per_px), 0.0);
    float inner_glow = max(out_squared - 0.7, 0.0);
    light += RING_LIGHT * (0.7 * ring * ring + 3.0 * inner_glow * inner_glow * inner_glow);
    float cover = OPACITY * clamp((0.99 - out_squared) / per_px + 0.5, 0.0, 1.0);

#if PHYSICAL
    float outer_fade = 1.0 - smoothstep(0.5 * u_reach, u_reach, length(v_disc));
    vec3 spill = lamps() * outer_fade;
    o_colour = vec4(target_from_linear(light + spill), 1.0) * cover;
    o_colour.rgb += (TARGET_IS_LINEAR ? 1.0 : 2.0) * spill * (1.0 - cover);
#else
    float outer_fade = 1.0;
    o_colour = vec4(target_from_linear(light), 1.0) * cover;
#endif
#if REFLECTIONS
    vec4 mirrored = fading_reflection(here) * outer_fade;
    o_colour = vec4(target_from_linear(mirrored.rgb), mirrored.a) + (1.0 - mirrored.a) * o_colour;
#endif
}
