layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform vec3 u_scale;
uniform vec3 u_translation;

out vec3 v_colour;

void main() {
    v_colour = vec3(0.5);
    gl_Position = vec4(a_position.xy, 0.0, 1.0);
}
