layout(location = 0) in vec3 a_position;
layout(location = 3) in vec3 a_colour;

uniform vec3 u_scale;
uniform vec2 u_angles;
uniform vec3 u_translation;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;

out vec3 v_colour;

// ANCHOR: scaling
mat4 scaling(vec3 factors) {
    return mat4(
        vec4(factors.x, 0.0, 0.0, 0.0),
        vec4(0.0, factors.y, 0.0, 0.0),
        vec4(0.0, 0.0, factors.z, 0.0),
        vec4(0.0, 0.0, 0.0, 1.0));
}
// ANCHOR_END: scaling

// ANCHOR: rotation
mat4 rotation_y(float angle) {
    return mat4(
        vec4(cos(angle), 0.0, -sin(angle), 0.0), // where x goes
        vec4(0.0, 1.0, 0.0, 0.0),                // where y goes
        vec4(sin(angle), 0.0, cos(angle), 0.0),  // where z goes
        vec4(0.0, 0.0, 0.0, 1.0));               // where the origin goes
}
// ANCHOR_END: rotation

// ANCHOR: translation
mat4 translation(vec3 offset) {
    mat4 matrix = mat4(1.0);
    matrix[3] = vec4(offset, 1.0);
    return matrix;
}
// ANCHOR_END: translation

// ANCHOR: main
void main() {
    mat4 world_from_model = translation(u_translation) * rotation_y(u_angles.y) * scaling(u_scale);
    v_colour = a_colour;
    gl_Position = u_clip_from_view * u_view_from_world * world_from_model * vec4(a_position, 1.0);
}
// ANCHOR_END: main
