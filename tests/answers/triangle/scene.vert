layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform vec3 u_scale;
uniform vec3 u_translation;

out vec3 v_colour;

void main() {
    gl_Position.x = u_translation.x + u_scale.x * a_position.x;
    gl_Position.y = u_translation.y + u_scale.y * a_position.y;
    gl_Position.zw = vec2(0, 1);
    v_colour = a_colour.rgb;
}
