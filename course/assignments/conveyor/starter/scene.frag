uniform sampler2D u_texture;
uniform float u_knob;
uniform float u_seconds;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;

in vec3 v_normal;
in vec2 v_uv;

out vec4 o_colour;

void main() {
    o_colour = vec4(fract(v_uv), 0.0, 1.0);
}
