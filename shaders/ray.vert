// `ray`: one box round each well's stack. ray.frag finds the cubes inside it.

#include "camera.glsl"

layout(location = 0) in vec4 a_corner;
layout(location = 1) in vec4 a_normal;
// For each well: its box in the world, and the texel of the least cell in that box.
layout(location = 2) in vec3 a_low;
layout(location = 3) in vec3 a_size;
layout(location = 4) in vec3 a_texel;

// Positions are measured from the box's least corner, where they stay small and exact.
out vec3 v_entry;
flat out vec3 v_normal;
flat out vec3 v_low;
flat out vec3 v_size;
flat out vec3 v_texel;

void main() {
    v_entry = a_corner.xyz * a_size;
    v_normal = a_normal.xyz;
    v_low = a_low;
    v_size = a_size;
    v_texel = a_texel;
    gl_Position = u_clip_from_world * vec4(a_low + v_entry, 1.0);
}
