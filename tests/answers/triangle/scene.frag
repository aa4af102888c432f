uniform vec2 u_pointer_px;
uniform float u_knob;

in vec3 v_colour;

out vec4 o_colour;

void main() {
    vec2 away = u_pointer_px - gl_FragCoord.xy;
    o_colour = vec4(mix(v_colour, vec3(0), u_knob * step(900.0, dot(away, away))), 1);
}
