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
    vec3 p = (u_view_from_world * (u_world_from_model * vec4(a_position, 1))).xyz;
    float top = u_near * tan(0.5 * u_field_of_view);
    float right = top * u_size_px.x / u_size_px.y;
    float d = -p.z;
    gl_Position = vec4(u_near * p.xy / vec2(right, top), 2.0 * u_far * (d - u_near) / (u_far - u_near) - d, d);
    v_colour = a_colour;
}
