uniform float u_seconds;
uniform vec2 u_pointer_px;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    float distance_px = distance(gl_FragCoord.xy, u_pointer_px);
    float wave = 0.5 + 0.5 * cos(0.2 * distance_px - 4.0 * u_seconds);
    float fade = 1.0 - smoothstep(60.0, 150.0, distance_px);
    vec3 ground = vec3(0.4 * v_uv, 0.4);
    o_colour = vec4(mix(ground, vec3(1.0, 0.9, 0.6), wave * fade), 1.0);
}
