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
    vec2 st = mix(1.0, 4.0, u_knob) * v_uv;
    st.s += u_seconds / 10.0;
    o_colour = texture(u_texture, st);
    o_colour.rgb *= clamp(dot(u_to_light, v_normal) / length(v_normal), 0.0, 1.0) * u_light + u_ambient;
}
