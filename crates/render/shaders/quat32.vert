// `quat32`, and every technique that feeds those 32 bytes as attributes.

#include "compact_mesh.glsl"

layout(location = 4) in vec3 a_place;
layout(location = 5) in vec4 a_material;
layout(location = 6) in vec4 a_turn;

void main() {
    emit_vertex_of(Object(a_place, a_material, a_turn));
}
