layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec3 a_colour;

uniform mat4 u_world_from_model;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

// The position and the normal are in the world.
out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec3 v_colour;

void main() {
    // ANCHOR: position
    vec4 world = u_world_from_model * vec4(a_position, 1.0);
    gl_Position = u_clip_from_view * u_view_from_world * world;
    // ANCHOR_END: position
    v_position = world.xyz;
    // ANCHOR: normal
    v_normal = transpose(inverse(mat3(u_world_from_model))) * a_normal;
    // ANCHOR_END: normal
    v_uv = a_uv;
    v_colour = a_colour;
}
