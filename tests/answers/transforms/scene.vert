layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform vec3 u_scale;
uniform vec2 u_angles;
uniform vec3 u_translation;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_colour;

vec2 turned(vec2 p, float a) {
    return vec2(p.x * cos(a) - p.y * sin(a), p.x * sin(a) + p.y * cos(a));
}

void main() {
    vec3 p = a_position * u_scale;
    p.yz = turned(p.yz, u_angles.x);
    p.zx = turned(p.zx, u_angles.y);
    v_colour = a_colour;
    gl_Position = u_clip_from_view * (u_view_from_world * vec4(p + u_translation, 1));
}
