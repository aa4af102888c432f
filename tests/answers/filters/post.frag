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

vec3 at(int x, int y) {
    return texelFetch(u_picture, clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), ivec2(u_size_px) - 1), 0).rgb;
}

vec3 column(int x) { return at(x, -1) + 2.0 * at(x, 0) + at(x, 1); }
vec3 row(int y) { return at(-1, y) + 2.0 * at(0, y) + at(1, y); }

void main() {
    const vec3 Y = vec3(0.2126, 0.7152, 0.0722);
    float gx = dot(Y, column(1) - column(-1)), gy = dot(Y, row(1) - row(-1));
    vec3 c = vec3(sqrt(gx * gx + gy * gy));
    if (gl_FragCoord.x < u_pointer_px.x) c = (row(-1) + 2.0 * row(0) + row(1)) * 0.0625;
    o_colour = vec4(srgb_from_linear(c), 1);
}
