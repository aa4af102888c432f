// `pulling`: twelve vertices a cube, four for each of the three faces that are turned toward the camera.

#include "compact.glsl"
#include "face.glsl"
#include "object_out.glsl"

uniform usamplerBuffer u_objects;
uniform int u_first_cube;
// The eye with a w of 1, or for a parallel camera, the direction toward it with a w of 0.
uniform vec4 u_viewer;

void main() {
    int face = gl_VertexID >> 2;
    int cube = face / 3;
    int texel = 2 * (u_first_cube + cube);
    Object object = unpacked(texelFetch(u_objects, texel), texelFetch(u_objects, texel + 1));

    // Of the two faces on this axis, take the one on the viewer's side.
    vec3 axis = vec3(equal(ivec3(face - 3 * cube), ivec3(0, 1, 2)));
    vec3 turned_axis = turned(object.turn, axis);
    float side = dot(turned_axis, u_viewer.xyz - object.position * u_viewer.w) < 0.0 ? -1.0 : 1.0;
    vec3 normal = side * axis;
    vec3 tangent = tangent_of(normal);

    // Corners 0 to 3 go counter-clockwise from the bottom left.
    vec2 uv = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1 & 1);
    vec3 corner = 0.5 * normal + (uv.x - 0.5) * tangent + (uv.y - 0.5) * cross(normal, tangent);
    vec3 position = object.position + turned(object.turn, corner);
    emit(position, side * turned_axis, turned(object.turn, tangent), uv, object.material);
}
