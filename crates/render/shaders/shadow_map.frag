// The shadow map as a picture: nearer to the light is brighter.

uniform sampler2DShadow u_shadow_map;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    // A shadow sampler answers only "is this depth lit?", so the stored depth is found by halving.
    float depth = 0.5;
    for (float half_range = 0.25; half_range > 0.0002; half_range *= 0.5) {
        depth += texture(u_shadow_map, vec3(v_uv, depth)) > 0.5 ? half_range : -half_range;
    }
#if ARCADE
    // That look's shadow camera has a range far longer than its subject, so only the middle is spread over the greys.
    float grey = 0.75 - 4.0 * (depth - 0.6);
#else
    float grey = 1.0 - depth;
#endif
    o_colour = vec4(vec3(depth > 0.99 ? 0.0 : clamp(grey, 0.15, 1.0)), 1.0);
}
