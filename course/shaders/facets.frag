// Shows each triangle's own normal, which it works out from how the position changes from pixel to pixel.

in vec3 v_position;

out vec4 o_colour;

// ANCHOR: main
void main() {
    vec3 normal = normalize(cross(dFdx(v_position), dFdy(v_position)));
    o_colour = vec4(0.5 + 0.5 * normal, 1.0);
}
// ANCHOR_END: main
