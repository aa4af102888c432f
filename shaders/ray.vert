// `ray`: one box round each well's stack. ray.frag finds the cubes inside it.

#include "camera.glsl"

layout(location = 0) in vec4 a_corner;
// For each well: its box in the world, and the texel of the least cell in that box.
layout(location = 2) in vec3 a_low;
layout(location = 3) in vec3 a_size;
layout(location = 4) in vec3 a_texel;

// The eye, measured from the box's least corner.
flat out vec3 v_eye;
flat out vec3 v_size;
flat out vec3 v_texel;

void main() {
    v_eye = u_eye - a_low;
    v_size = a_size;
    v_texel = a_texel;
    gl_Position = u_clip_from_world * vec4(a_low + a_corner.xyz * a_size, 1.0);
}
