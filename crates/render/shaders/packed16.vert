// `packed16`: a pose in eight 16-bit numbers.

#include "compact_mesh.glsl"

layout(location = 4) in float a_size;
layout(location = 5) in vec4 a_material;
// The top 16 bits of x, y and z. The fourth number has the low 5 bits of each.
layout(location = 6) in vec4 a_steps;
layout(location = 7) in vec4 a_rotation;

// Where step 0 is, and the length of a step along each axis.
uniform vec3 u_centre;
uniform vec3 u_step;

void main() {
    int low_bits = int(a_steps.w);
    vec3 steps = a_steps.xyz * 32.0 + vec3(ivec3(low_bits, low_bits >> 5, low_bits >> 10) & 31);
    vec4 turn = a_rotation * sqrt(a_size / dot(a_rotation, a_rotation));
    emit_vertex_of(Object(u_centre + steps * u_step, a_material, turn));
}
