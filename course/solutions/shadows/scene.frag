uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform sampler2D u_shadow_map;
uniform mat4 u_shadow_from_world;
uniform float u_shadow_bias;
uniform float u_knob;

// Both are in the world.
in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

float share_lit(vec3 point) {
    if (point != clamp(point, 0.0, 1.0)) {
        return 1.0;
    }
    vec2 spacing = 4.0 * u_knob / vec2(textureSize(u_shadow_map, 0));
    float lit = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float nearest = texture(u_shadow_map, point.xy + vec2(x, y) * spacing).r;
            lit += point.z - u_shadow_bias <= nearest ? 1.0 : 0.0;
        }
    }
    return lit / 9.0;
}

void main() {
    vec4 clip = u_shadow_from_world * vec4(v_position, 1.0);
    float lit = share_lit(0.5 * clip.xyz / clip.w + 0.5);
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(u_colour * (u_ambient + u_light * facing * lit), 1.0);
}
