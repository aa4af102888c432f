// `mat4`: a matrix for each instance.

#include "object_in.glsl"
#include "object_out.glsl"

// A matrix takes four locations, one for each column.
layout(location = 4) in mat4 a_world_from_model;
layout(location = 8) in vec4 a_material;

void main() {
    // The scale is the same along every axis, so a normal needs no matrix of its own.
    mat3 axes = mat3(a_world_from_model);
    emit((a_world_from_model * vec4(a_position, 1.0)).xyz, axes * a_normal, axes * a_tangent, a_uv, a_material);
}
