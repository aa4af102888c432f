// `calls` and `sorted-calls`: one object, placed and painted by uniforms that are set before each draw call.

#include "object_in.glsl"
#include "object_out.glsl"

uniform mat4 u_world_from_model;
uniform vec4 u_material;

void main() {
    mat3 axes = mat3(u_world_from_model);
    emit((u_world_from_model * vec4(a_position, 1.0)).xyz, axes * a_normal, axes * a_tangent, a_uv, u_material);
}
