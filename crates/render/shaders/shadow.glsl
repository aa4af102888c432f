// How much of the light reaches a point, from 0 to 1.

#ifndef SHADOW_GLSL
#define SHADOW_GLSL

#if SHADOW_TAPS > 0
uniform sampler2DShadow u_shadow_map;
uniform mat4 u_shadow_from_world;
// The width of the soft edge, in the map's texture coordinates. It is 0 in a pass that takes no shadow.
uniform vec2 u_shadow_blur;
uniform float u_shadow_offset;

float shadow_factor(vec3 position, vec3 normal) {
    // Asking a little way off the surface keeps it from shadowing itself ("shadow acne").
    vec4 clip = u_shadow_from_world * vec4(position + normal * u_shadow_offset * float(SHADOW_OFFSET), 1.0);
    vec3 in_map = clip.xyz / clip.w * 0.5 + 0.5;
    if (u_shadow_blur.x == 0.0 || max(max(abs(clip.x), abs(clip.y)), clip.z) > clip.w) {
        return 1.0;
    }
    // The taps lie on a spiral that fills a disc evenly.
    float lit = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; tap++) {
        float angle = 2.39996 * float(tap);
        vec2 offset = vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(SHADOW_TAPS));
        lit += textureLod(u_shadow_map, vec3(in_map.xy + offset * u_shadow_blur, in_map.z), 0.0);
    }
    return lit / float(SHADOW_TAPS);
}
#else
float shadow_factor(vec3 position, vec3 normal) {
    return 1.0;
}
#endif

#endif
