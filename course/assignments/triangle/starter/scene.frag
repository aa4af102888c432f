uniform vec2 u_pointer_px;
uniform float u_knob;

in vec3 v_colour;

out vec4 o_colour;

void main() {
    o_colour = vec4(0.5, 0.5, 0.5, 1.0);
}
