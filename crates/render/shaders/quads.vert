// `baked` and `faces`: a mesh of quads, in which every vertex carries all that it needs.

#include "cube_out.glsl"

// The cell's w packs the vertex's corner of the cube, one bit for each axis, and above those its face.
layout(location = 0) in vec4 a_cell;
layout(location = 1) in vec4 a_material;

uniform vec3 u_origin;

void main() {
    int bits = int(a_cell.w);
    vec3 corner = vec3(ivec3(bits, bits >> 1, bits >> 2) & 1);
    // Faces are numbered -x, +x, -y, +y, -z, +z.
    int face = bits >> 3;
    vec3 normal = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))) * float((face & 1) * 2 - 1);
    emit(u_origin, a_cell.xyz + corner, normal, a_material);
}
