// A glowing line between two points. Core OpenGL has no wide lines, so each is a quad that faces the screen.

#include "camera.glsl"
#include "tint.glsl"

// x chooses the end, and y the side.
layout(location = 0) in vec2 a_corner;
layout(location = 1) in vec4 a_start_and_radius;
layout(location = 2) in vec4 a_end_and_halo;
layout(location = 3) in vec4 a_start_tint;
layout(location = 4) in vec4 a_end_tint;

// In pixels: along the beam from its start, and across it from its middle.
SCREEN_LINEAR out vec2 v_px;
SCREEN_LINEAR out vec4 v_tint;
SCREEN_LINEAR out vec2 v_radius_and_halo_px;
flat out float v_length_px;

// A beam often lies along a cube's edge. Pulled a little toward the eye, it wins the depth test there.
vec4 clip_of(vec3 position) {
    return u_clip_from_world * vec4(position + 0.2 * normalize(u_eye - position), 1.0);
}

void main() {
    vec4 start = clip_of(a_start_and_radius.xyz);
    vec4 end = clip_of(a_end_and_halo.xyz);
    vec4 clip = mix(start, end, a_corner.x);
    vec2 span_px = (end.xy / end.w - start.xy / start.w) * 0.5 * u_viewport_px;
    v_length_px = length(span_px);
    vec2 along = v_length_px > 0.001 ? span_px / v_length_px : vec2(1.0, 0.0);

    // A line thinner than a pixel would flicker, so it is drawn a pixel wide, and fainter.
    float away = distance(u_eye, mix(a_start_and_radius.xyz, a_end_and_halo.xyz, a_corner.x));
    vec2 size_px = vec2(a_start_and_radius.w, a_end_and_halo.w) * u_focal_px / away;
    v_radius_and_halo_px = max(size_px, vec2(0.6, 0.001));
    v_tint = target_tint(mix(a_start_tint, a_end_tint, a_corner.x)) * min(size_px.x / 0.6, 1.0);
    // A beam with a halo is a lamp, and where the target can hold more than white, it is brighter than that.
    if (TARGET_IS_LINEAR && a_end_and_halo.w > 0.0) {
        v_tint.rgb *= 2.2;
    }

    vec2 outward_px = (a_corner * 2.0 - 1.0) * (v_radius_and_halo_px.x + v_radius_and_halo_px.y + 0.5);
    v_px = outward_px + vec2(a_corner.x * v_length_px, 0.0);
    vec2 shift_px = along * outward_px.x + vec2(-along.y, along.x) * outward_px.y;
    // With an end behind the eye, the projection means nothing: send the whole quad out of view.
    bool in_front = min(start.w, end.w) > 0.5;
    gl_Position = in_front ? vec4(clip.xyz / clip.w + vec3(2.0 * shift_px / u_viewport_px, 0.0), 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
