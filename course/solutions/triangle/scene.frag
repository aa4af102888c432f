uniform vec2 u_pointer_px;
uniform float u_knob;

in vec3 v_colour;

out vec4 o_colour;

void main() {
    vec3 colour = v_colour;
    if (distance(gl_FragCoord.xy, u_pointer_px) > 30.0) {
        colour *= 1.0 - u_knob;
    }
    o_colour = vec4(colour, 1.0);
}
