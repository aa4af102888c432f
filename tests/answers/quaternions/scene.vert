// For each vertex.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
// For each instance. The w of its place is its size.
layout(location = 4) in vec4 a_place;
layout(location = 5) in vec3 a_tint;
layout(location = 6) in vec4 a_turn;

uniform vec4 u_rotation;
uniform float u_knob;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_normal;
out vec3 v_colour;

mat4 left(vec4 q) {
    return mat4(q.w, q.z, -q.y, -q.x, -q.z, q.w, q.x, -q.y, q.y, -q.x, q.w, -q.z, q);
}

vec3 sandwich(vec4 q, vec3 p) {
    return (left(left(q) * vec4(p, 0)) * vec4(-q.xyz, q.w)).xyz;
}

void main() {
    vec4 part = normalize(u_knob * sign(u_rotation.w) * u_rotation + vec4(0, 0, 0, 1.0 - u_knob));
    vec4 q = left(part) * a_turn;
    vec3 world = sandwich(q, a_position * a_place.w) + a_place.xyz;
    v_normal = sandwich(q, a_normal);
    v_colour = a_tint;
    gl_Position = u_clip_from_view * u_view_from_world * vec4(world, 1.0);
}
