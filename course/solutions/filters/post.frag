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
    vec3 blurred = vec3(0.0);
    vec2 slope = vec2(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec2 offset = vec2(x, y);
            vec3 neighbour = texture(u_picture, v_uv + offset / u_size_px).rgb;
            // 1, 2, 1 along each axis.
            vec2 weight = 2.0 - abs(offset);
            blurred += neighbour * weight.x * weight.y / 16.0;
            slope += dot(neighbour, vec3(0.2126, 0.7152, 0.0722)) * offset * weight.yx;
        }
    }
    vec3 light = gl_FragCoord.x < u_pointer_px.x ? blurred : vec3(length(slope));
    o_colour = vec4(srgb_from_linear(light), 1.0);
}
