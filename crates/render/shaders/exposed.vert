// `exposed`: three faces of each cube, on the viewer's side. A face that is hidden from there shrinks to a point.

#include "cube_out.glsl"

// For each vertex: its corner on the negative face and on the positive one. The w is the axis that those faces cross.
layout(location = 0) in vec4 a_negative_corner;
layout(location = 1) in vec4 a_positive_corner;
// For each instance. The cell's w is how far the cube sank at the last change.
layout(location = 2) in vec4 a_cell;
layout(location = 3) in vec4 a_material;
// For each axis, a bit for each octant from which the face across it may be seen.
layout(location = 4) in vec4 a_octants;

uniform vec3 u_origin;
uniform float u_unsettled;
// The eye with a w of 1, or for a parallel camera, the direction toward it with a w of 0.
uniform vec4 u_viewer;
// 1 while any face might be seen.
uniform int u_is_laid_open;

void main() {
    vec3 cell = u_origin + a_cell.xyz + vec3(0.0, a_cell.w * u_unsettled, 0.0);
    // 1 on each axis on whose positive side the viewer is, and 0 on the others.
    vec3 side = step(0.0, u_viewer.xyz - (cell + 0.5) * u_viewer.w);
    int octant = int(dot(side, vec3(1.0, 2.0, 4.0)));

    vec3 axis = vec3(equal(vec3(a_negative_corner.w), vec3(0.0, 1.0, 2.0)));
    float is_positive = dot(side, axis);
    int is_seen = int(dot(a_octants.xyz, axis)) >> octant & 1 | u_is_laid_open;
    vec3 corner = mix(a_negative_corner.xyz, a_positive_corner.xyz, is_positive) * float(is_seen);
    emit(cell, corner, axis * (2.0 * is_positive - 1.0), a_material);
}
