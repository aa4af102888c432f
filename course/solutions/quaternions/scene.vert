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

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec4 product(vec4 a, vec4 b) {
    return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

void main() {
    vec4 goal = product(u_rotation, a_turn);
    if (dot(a_turn, goal) < 0.0) {
        goal = -goal;
    }
    vec4 turn = normalize(mix(a_turn, goal, u_knob));
    vec3 world = a_place.xyz + a_place.w * rotate(turn, a_position);
    v_normal = rotate(turn, a_normal);
    v_colour = a_tint;
    gl_Position = u_clip_from_view * u_view_from_world * vec4(world, 1.0);
}
