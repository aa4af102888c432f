// Any mesh, repeated once for each instance.

#include "camera.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_tangent;
layout(location = 3) in vec2 a_uv;
// These change with every instance: the top three rows of its transform, and its material.
layout(location = 4) in vec4 a_row_x;
layout(location = 5) in vec4 a_row_y;
layout(location = 6) in vec4 a_row_z;
layout(location = 7) in vec4 a_material;

flat out vec4 v_material;
out vec3 v_normal;
out vec3 v_tangent;
out vec2 v_uv;
out vec3 v_from_eye;

void main() {
    mat4x3 world_from_model = transpose(mat3x4(a_row_x, a_row_y, a_row_z));
    mat3 axes = mat3(world_from_model);
    // A stretch tilts a normal the opposite way to the surface, so a normal takes the inverse transpose. These cross
    // products are that matrix times the determinant, which normalising removes.
    mat3 for_normals = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));

    vec3 position = world_from_model * vec4(a_position, 1.0);
    v_material = a_material;
    v_normal = normalize(for_normals * a_normal);
    v_tangent = normalize(axes * a_tangent);
    v_uv = a_uv - 0.5;
    v_from_eye = position - u_eye;
    gl_Position = u_clip_from_world * vec4(position, 1.0);
}
