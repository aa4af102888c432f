layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform mat4 u_world_from_model;
uniform mat4 u_view_from_world;
uniform float u_field_of_view;
uniform vec2 u_size_px;
uniform float u_near;
uniform float u_far;

out vec3 v_colour;

void main() {
    float focal = 1.0 / tan(u_field_of_view / 2.0);
    float aspect = u_size_px.x / u_size_px.y;
    float a = (u_far + u_near) / (u_near - u_far);
    float b = 2.0 * u_far * u_near / (u_near - u_far);
    mat4 clip_from_view = mat4(
        vec4(focal / aspect, 0.0, 0.0, 0.0),
        vec4(0.0, focal, 0.0, 0.0),
        vec4(0.0, 0.0, a, -1.0),
        vec4(0.0, 0.0, b, 0.0));
    v_colour = a_colour;
    gl_Position = clip_from_view * u_view_from_world * u_world_from_model * vec4(a_position, 1.0);
}
