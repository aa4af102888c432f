// The shadow map, as a square in the middle of the picture. What is nearer to the light is brighter.

uniform sampler2D u_shadow_map;
uniform vec2 u_size_px;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    vec2 uv = (v_uv - 0.5) * u_size_px / min(u_size_px.x, u_size_px.y) + 0.5;
    bool is_inside = uv == clamp(uv, 0.0, 1.0);
    float depth = texture(u_shadow_map, uv).r;
    o_colour = vec4(is_inside ? vec3(1.4 * (1.0 - depth)) : vec3(0.08, 0.09, 0.13), 1.0);
}
