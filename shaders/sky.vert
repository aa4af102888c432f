// The backdrop: a coarse grid over the screen. What changes slowly across it is worked out here, for a few hundred
// vertices, rather than for a million pixels.

#include "panorama.glsl"

layout(location = 0) in vec2 a_screen;
// The x of the cell's left edge.
layout(location = 1) in float a_cell_left;

// The eye is at the world's origin.
uniform mat4 u_world_from_clip;
// For each side of the picture: a linear colour, and how far the sky is turned to it.
uniform vec4 u_left_tint;
uniform vec4 u_right_tint;

#if PHYSICAL
SCREEN_LINEAR out vec3 v_direction;
SCREEN_LINEAR out vec4 v_tint;
#else
out vec2 v_uv;
out vec4 v_tint;
#endif

vec3 direction_at(vec2 screen) {
    vec4 point = u_world_from_clip * vec4(screen, 0.0, 1.0);
    return point.xyz / point.w;
}

// A cheap trick: u follows the middle row, and v the middle column. That is not quite true perspective, but it makes
// each cell an upright rectangle of the panorama, which a software driver stretches three times as fast.
vec2 stretched_uv() {
    float left_u = panorama_u(direction_at(vec2(a_cell_left, 0.0)));
    float u = panorama_u(direction_at(vec2(a_screen.x, 0.0)));
    // A cell that crosses the seam reads on into the overlap.
    if (u < left_u - 0.5 * TURN_IN_U) {
        u += TURN_IN_U;
    }
    return vec2(u, panorama_v(normalize(direction_at(vec2(0.0, a_screen.y)))));
}

void main() {
    vec4 left = vec4(u_left_tint.rgb, 1.0) * u_left_tint.a;
    vec4 right = vec4(u_right_tint.rgb, 1.0) * u_right_tint.a;
    v_tint = mix(left, right, smoothstep(-0.3, 0.3, a_screen.x));
#if PHYSICAL
    v_direction = direction_at(a_screen);
#else
    v_uv = stretched_uv();
    // A wash of stored colour, which does to a dark sky about what the tint does to its light.
    v_tint = vec4(0.17 * sqrt(v_tint.rgb * v_tint.a), 1.0 - sqrt(1.0 - v_tint.a));
#endif
    gl_Position = vec4(a_screen, 0.0, 1.0);
#ifdef VIEW_DEPTH
    // It has no depth test, so only this view shows that it lies at the far plane.
    gl_Position.z = 1.0;
#endif
}
