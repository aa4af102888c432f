layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform vec3 u_scale;
uniform vec2 u_angles;
uniform vec3 u_translation;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_colour;

void main() {
    // This is the identity, which changes nothing.
    mat4 world_from_model = mat4(1.0);
    v_colour = a_colour;
    gl_Position = u_clip_from_view * u_view_from_world * world_from_model * vec4(a_position, 1.0);
}
