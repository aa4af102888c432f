// A pixel of a voxel that was drawn as triangles.

#include "face.glsl"
#include "shade.glsl"

flat in vec4 v_paint;
flat in vec3 v_normal;
in vec3 v_point;
in vec3 v_from_eye;

out vec4 o_colour;

void main() {
    o_colour = vec4(shade(v_paint, v_normal, tangent_of(v_normal), uv_of(v_point, v_normal), v_from_eye), 1.0);
}
