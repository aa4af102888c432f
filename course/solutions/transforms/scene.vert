layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform vec3 u_scale;
uniform vec2 u_angles;
uniform vec3 u_translation;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_colour;

void main() {
    vec2 c = cos(u_angles);
    vec2 s = sin(u_angles);
    mat4 scale = mat4(mat3(vec3(u_scale.x, 0.0, 0.0), vec3(0.0, u_scale.y, 0.0), vec3(0.0, 0.0, u_scale.z)));
    mat4 tilt = mat4(mat3(vec3(1.0, 0.0, 0.0), vec3(0.0, c.x, s.x), vec3(0.0, -s.x, c.x)));
    mat4 turn = mat4(mat3(vec3(c.y, 0.0, -s.y), vec3(0.0, 1.0, 0.0), vec3(s.y, 0.0, c.y)));
    mat4 move = mat4(1.0);
    move[3] = vec4(u_translation, 1.0);

    mat4 world_from_model = move * turn * tilt * scale;
    v_colour = a_colour;
    gl_Position = u_clip_from_view * u_view_from_world * world_from_model * vec4(a_position, 1.0);
}
