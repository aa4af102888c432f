// The knob sets how much work each fragment is.

uniform vec3 u_colour;
uniform vec3 u_ambient;
uniform vec3 u_light;
uniform vec3 u_to_light;
uniform float u_knob;

in vec3 v_position;
in vec3 v_normal;

out vec4 o_colour;

void main() {
    // ANCHOR: work
    vec3 point = 2.0 * v_position;
    for (int step = 0; step < int(100.0 * u_knob); step++) {
        point += 0.7 * sin(point.yzx * float(step + 1)) / float(step + 1);
    }
    float veins = 0.6 + 0.4 * sin(3.0 * (point.x + point.y + point.z));
    // ANCHOR_END: work
    float facing = max(dot(normalize(v_normal), u_to_light), 0.0);
    o_colour = vec4(veins * u_colour * (u_ambient + u_light * facing), 1.0);
}
