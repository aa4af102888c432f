// The backdrop: a coarse grid over the screen. What changes slowly across it is worked out here, for a few hundred
// vertices, rather than for a million pixels.

#include "panorama.glsl"

layout(location = 0) in vec2 a_screen;

// The eye is at the world's origin.
uniform mat4 u_world_from_clip;
// For each side of the picture: a linear colour, and how far the sky is turned to it.
uniform vec4 u_left_tint;
uniform vec4 u_right_tint;

SCREEN_LINEAR out vec3 v_direction;
SCREEN_LINEAR out vec2 v_uv;
SCREEN_LINEAR out vec4 v_tint;

vec3 direction_at(vec2 screen) {
    vec4 point = u_world_from_clip * vec4(screen, 0.0, 1.0);
    return point.xyz / point.w;
}

void main() {
    v_direction = direction_at(a_screen);
    // Across the panorama's seam, u goes on past 0 or 1, so that it blends across a triangle.
    v_uv = panorama_uv(normalize(v_direction));
    v_uv.x -= round(v_uv.x - panorama_uv(normalize(direction_at(vec2(0.0)))).x);

    vec4 left = vec4(u_left_tint.rgb, 1.0) * u_left_tint.a;
    vec4 right = vec4(u_right_tint.rgb, 1.0) * u_right_tint.a;
    v_tint = mix(left, right, smoothstep(-0.3, 0.3, a_screen.x));
    gl_Position = vec4(a_screen, 1.0, 1.0);
}
