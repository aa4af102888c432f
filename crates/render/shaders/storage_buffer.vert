// `storage-buffer`: each instance reads itself from a storage buffer.

#include "compact_mesh.glsl"

#storage read uvec4 objects

void main() {
    uint first = 2u * uint(gl_InstanceID);
    emit_vertex_of(unpacked(load_objects(first), load_objects(first + 1u)));
}
