uniform sampler2D u_texture;
uniform float u_knob;
uniform float u_seconds;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;

in vec3 v_normal;
in vec2 v_uv;

out vec4 o_colour;

void main() {
    vec2 uv = v_uv * (1.0 + 3.0 * u_knob) + vec2(0.1 * u_seconds, 0.0);
    vec3 colour = texture(u_texture, uv).rgb;
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(colour * (u_ambient + u_light * facing), 1.0);
}
