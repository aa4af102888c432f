layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;

uniform float u_knob;
uniform mat4 u_world_from_model;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_normal;

void main() {
    vec3 sheared = a_position + vec3(u_knob * a_position.y, 0.0, 0.0);
    v_normal = a_normal;
    gl_Position = u_clip_from_view * u_view_from_world * u_world_from_model * vec4(sheared, 1.0);
}
