// The scene, in linear light.
uniform sampler2D u_picture;
uniform vec2 u_size_px;
uniform vec2 u_pointer_px;

in vec2 v_uv;

out vec4 o_colour;

vec3 srgb_from_linear(vec3 light) {
    vec3 toe = 12.92 * light;
    vec3 curve = 1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055;
    return mix(toe, curve, step(0.0031308, light));
}

void main() {
    vec3 light = texture(u_picture, v_uv).rgb;
    o_colour = vec4(srgb_from_linear(light), 1.0);
}
