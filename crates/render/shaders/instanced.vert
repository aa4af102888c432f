// `cubes` and `stream`: one cube mesh, repeated once for each instance.

#include "cube_out.glsl"

// These two change with every vertex...
layout(location = 0) in vec4 a_corner;
layout(location = 1) in vec4 a_normal;
// ...and these two with every instance. The cell's w is how far the cube sank at the last change.
layout(location = 2) in vec4 a_cell;
layout(location = 3) in vec4 a_material;

uniform vec3 u_origin;
// Runs from 1 to 0 after a change. The cubes glide into place while their buffer stays untouched.
uniform float u_unsettled;

void main() {
    // ANCHOR: settle
    vec3 cell = a_cell.xyz + vec3(0.0, a_cell.w * u_unsettled, 0.0);
    // ANCHOR_END: settle
    emit(u_origin + cell, a_corner.xyz, a_normal.xyz, a_material);
}
