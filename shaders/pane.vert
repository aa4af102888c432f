// A see-through rectangle in the world: a glass wall, a footprint or a trail.

#include "camera.glsl"

layout(location = 0) in vec2 a_corner;
layout(location = 1) in vec3 a_origin;
layout(location = 2) in vec3 a_across;
layout(location = 3) in vec3 a_up;
layout(location = 4) in vec4 a_bottom_tint;
layout(location = 5) in vec4 a_top_tint;
layout(location = 6) in vec3 a_grid_light;

out vec2 v_cells;
out vec4 v_tint;
flat out vec3 v_grid_light;

void main() {
    v_cells = a_corner * vec2(length(a_across), length(a_up));
    v_tint = mix(a_bottom_tint, a_top_tint, a_corner.y);
    v_grid_light = a_grid_light;
    gl_Position = u_clip_from_world * vec4(a_origin + a_corner.x * a_across + a_corner.y * a_up, 1.0);
}
