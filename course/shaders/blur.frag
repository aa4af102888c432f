// Averages each pixel with its neighbours.

uniform sampler2D u_picture;
uniform vec2 u_size_px;

in vec2 v_uv;

out vec4 o_colour;

vec3 srgb_from_linear(vec3 light) {
    vec3 toe = 12.92 * light;
    vec3 curve = 1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055;
    return mix(toe, curve, step(0.0031308, light));
}

// ANCHOR: main
void main() {
    vec3 sum = vec3(0.0);
    for (int y = -3; y <= 3; y++) {
        for (int x = -3; x <= 3; x++) {
            sum += texture(u_picture, v_uv + vec2(x, y) / u_size_px).rgb;
        }
    }
    o_colour = vec4(srgb_from_linear(sum / 49.0), 1.0);
}
// ANCHOR_END: main
