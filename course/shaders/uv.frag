in vec2 v_uv;

out vec4 o_colour;

void main() {
    o_colour = vec4(fract(v_uv), 0.0, 1.0);
}
