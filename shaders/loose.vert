// A cube that is not locked: a falling piece, its ghost, a preview or debris. It can turn and shrink.

#include "camera.glsl"
#include "face.glsl"

layout(location = 0) in vec4 a_corner;
layout(location = 1) in vec4 a_normal;
layout(location = 2) in vec4 a_centre_and_size;
layout(location = 3) in vec4 a_rotation;
layout(location = 4) in vec4 a_material;
layout(location = 5) in float a_glow;

flat out vec4 v_paint;
flat out vec3 v_normal;
flat out vec3 v_tangent;
flat out float v_glow;
out vec2 v_uv;
out vec3 v_from_eye;

// Turns a vector by the instance's unit quaternion.
vec3 turned(vec3 vector) {
    return vector + 2.0 * cross(a_rotation.xyz, cross(a_rotation.xyz, vector) + a_rotation.w * vector);
}

void main() {
    vec3 point = a_corner.xyz - 0.5;
    v_paint = a_material;
    v_glow = a_glow;
    v_normal = turned(a_normal.xyz);
    v_tangent = turned(tangent_of(a_normal.xyz));
    v_uv = vec2(dot(point, tangent_of(a_normal.xyz)), dot(point, cross(a_normal.xyz, tangent_of(a_normal.xyz))));
    vec3 position = a_centre_and_size.xyz + turned(point) * a_centre_and_size.w;
    v_from_eye = position - u_eye;
    gl_Position = u_clip_from_world * vec4(position, 1.0);
}
