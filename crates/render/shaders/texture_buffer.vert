// `texture-buffer`: each instance fetches itself from a buffer texture.

#include "compact_mesh.glsl"

uniform usamplerBuffer u_objects;

void main() {
    emit_vertex_of(unpacked(texelFetch(u_objects, 2 * gl_InstanceID), texelFetch(u_objects, 2 * gl_InstanceID + 1)));
}
