// `per-cube`: one cube, placed and painted by uniforms that are set before each draw call.

#include "cube_out.glsl"

layout(location = 0) in vec4 a_corner;
layout(location = 1) in vec4 a_normal;

uniform vec3 u_cell;
uniform vec4 u_paint;

void main() {
    emit(u_cell, a_corner.xyz, a_normal.xyz, u_paint);
}
