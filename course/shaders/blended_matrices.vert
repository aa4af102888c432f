// A mistake: it blends the unturned corner with the turned one, which is what blending two matrices comes to.

// For each vertex.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
// For each instance. The w of its place is its size.
layout(location = 4) in vec4 a_place;
layout(location = 5) in vec3 a_tint;
layout(location = 6) in vec4 a_turn;

uniform float u_knob;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_normal;
out vec3 v_colour;

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main() {
    vec3 world = a_place.xyz + a_place.w * mix(a_position, rotate(a_turn, a_position), u_knob);
    v_normal = mix(a_normal, rotate(a_turn, a_normal), u_knob);
    v_colour = a_tint;
    gl_Position = u_clip_from_view * u_view_from_world * vec4(world, 1.0);
}
