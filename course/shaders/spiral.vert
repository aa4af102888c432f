// Places each instance by its number alone.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;

uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_normal;
out vec3 v_colour;

void main() {
    // ANCHOR: spiral
    float number = float(gl_InstanceID);
    float angle = 2.39996 * number;
    vec3 centre = 0.2 * sqrt(number + 0.5) * vec3(cos(angle), 0.0, sin(angle));
    // ANCHOR_END: spiral
    v_normal = a_normal;
    v_colour = mix(vec3(0.9, 0.6, 0.1), vec3(0.1, 0.3, 0.9), number / 144.0);
    gl_Position = u_clip_from_view * u_view_from_world * vec4(centre + 0.22 * a_position, 1.0);
}
