// Three greys. The middle one is rows of black and white pixels, so it gives off exactly half of white's light.

in vec2 v_uv;

out vec4 o_colour;

void main() {
    float stored = v_uv.x < 0.333 ? 0.5 : v_uv.x < 0.667 ? mod(floor(gl_FragCoord.y), 2.0) : 0.735;
    o_colour = vec4(vec3(stored), 1.0);
}
