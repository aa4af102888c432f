layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform vec3 u_scale;
uniform vec3 u_translation;

out vec3 v_colour;

void main() {
    v_colour = a_colour;
    vec2 corner = a_position.xy * u_scale.xy + u_translation.xy;
    gl_Position = vec4(corner, 0.0, 1.0);
}
