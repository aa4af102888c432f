in vec2 v_uv;

out vec4 o_colour;

void main() {
    vec2 square = floor(8.0 * v_uv);
    float is_pale = mod(square.x + square.y, 2.0);
    o_colour = vec4(mix(vec3(0.2, 0.3, 0.5), vec3(0.9), is_pale), 1.0);
}
