uniform samplerCube u_sky;
uniform vec3 u_eye;

in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

// ANCHOR: main
void main() {
    vec3 mirrored = reflect(v_position - u_eye, normalize(v_normal));
    o_colour = vec4(textureLod(u_sky, mirrored, 0.0).rgb, 1.0);
}
// ANCHOR_END: main
