uniform samplerCube u_sky;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

in vec2 v_uv;

out vec4 o_colour;

// ANCHOR: main
void main() {
    vec4 in_view = inverse(u_clip_from_view) * vec4(2.0 * v_uv - 1.0, 1.0, 1.0);
    vec3 direction = transpose(mat3(u_view_from_world)) * (in_view.xyz / in_view.w);
    o_colour = vec4(textureLod(u_sky, direction, 0.0).rgb, 1.0);
}
// ANCHOR_END: main
