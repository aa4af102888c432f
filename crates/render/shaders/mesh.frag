// A pixel of an instanced mesh.

#include "shade.glsl"

flat in vec4 v_material;
in vec3 v_normal;
in vec3 v_tangent;
in vec2 v_uv;
in vec3 v_from_eye;

out vec4 o_colour;

void main() {
    // A blend of unit vectors is shorter than they are.
    o_colour = vec4(shade(v_material, normalize(v_normal), v_tangent, v_uv, v_from_eye), 1.0);
}
