// `baked` and `faces`: a mesh of quads, in which every vertex carries all that it needs.

#include "cube_out.glsl"

// The w packs the quad's face, and below that a bit for each octant on its side from which it may be seen.
layout(location = 0) in vec4 a_position;
layout(location = 1) in vec4 a_material;

uniform vec3 u_origin;
// The same bits for the octants that the viewer is in.
uniform int u_octants;

void main() {
    int bits = int(a_position.w);
    // Faces are numbered -x, +x, -y, +y, -z, +z.
    int face = bits >> 4;
    vec3 normal = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))) * float((face & 1) * 2 - 1);
    // A quad that is hidden shrinks to a point, and the rasteriser drops it.
    emit(u_origin, (bits & u_octants) == 0 ? vec3(0.0) : a_position.xyz, normal, a_material);
}
