// For each vertex.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
// For each instance. The w of its place is its size.
layout(location = 4) in vec4 a_place;
layout(location = 5) in vec3 a_tint;

uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_normal;
out vec3 v_colour;

void main() {
    vec3 world = a_place.xyz + a_place.w * a_position;
    v_normal = a_normal;
    v_colour = a_tint;
    gl_Position = u_clip_from_view * u_view_from_world * vec4(world, 1.0);
}
