// Works out which mipmap a pixel needs, and shows it: red for level 0, then yellow, green, cyan, blue and magenta.

uniform sampler2D u_texture;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    // ANCHOR: level
    vec2 texel = v_uv * vec2(textureSize(u_texture, 0));
    float texels_per_pixel = max(length(dFdx(texel)), length(dFdy(texel)));
    float level = max(log2(texels_per_pixel), 0.0);
    // ANCHOR_END: level
    vec3 hue = 0.55 + 0.45 * cos(1.047 * min(round(level), 5.0) - vec3(0.0, 2.094, 4.189));
    o_colour = vec4(hue * (0.4 + 0.6 * texture(u_texture, v_uv).g), 1.0);
}
