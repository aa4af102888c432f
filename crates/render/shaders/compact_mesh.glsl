// Places a mesh's vertex by a quaternion.

#include "compact.glsl"
#include "object_in.glsl"
#include "object_out.glsl"

void emit_vertex_of(Object object) {
    vec3 position = object.position + turned(object.turn, a_position);
    emit(position, turned(object.turn, a_normal), turned(object.turn, a_tangent), a_uv, object.material);
}
