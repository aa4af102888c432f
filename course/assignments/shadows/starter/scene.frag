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

void main() {
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(u_colour * (u_ambient + u_light * facing), 1.0);
}
