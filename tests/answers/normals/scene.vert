layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;

uniform float u_knob;
uniform mat4 u_world_from_model;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_normal;

void main() {
    vec3 sheared = a_position + vec3(u_knob * a_position.y, 0.0, 0.0);
    vec3 n = vec3(a_normal.x, a_normal.y - u_knob * a_normal.x, a_normal.z);
    mat3 m = mat3(u_world_from_model);
    v_normal = n.x * cross(m[1], m[2]) + n.y * cross(m[2], m[0]) + n.z * cross(m[0], m[1]);
    gl_Position = u_clip_from_view * u_view_from_world * u_world_from_model * vec4(sheared, 1.0);
}
