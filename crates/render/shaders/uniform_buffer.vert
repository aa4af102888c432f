// `uniform-buffer`: each instance looks itself up in a uniform block.

#include "compact_mesh.glsl"

layout(std140) uniform Objects {
    uvec4 u_objects[2 * OBJECTS_PER_BLOCK];
};

void main() {
    emit_vertex_of(unpacked(u_objects[2 * gl_InstanceID], u_objects[2 * gl_InstanceID + 1]));
}
