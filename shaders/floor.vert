// The round pedestal on which wells stand, and the ground round it that their light reaches.

#include "camera.glsl"

// A point of the unit disc.
layout(location = 0) in vec2 a_point;

uniform vec3 u_centre;
uniform float u_radius;
// How far the disc is drawn, in the pedestal's radii.
uniform float u_reach;

out vec3 v_position;
// Its length is 1 at the pedestal's edge.
out vec2 v_disc;

void main() {
    v_disc = a_point * u_reach;
    v_position = u_centre + u_radius * vec3(v_disc.x, 0.0, v_disc.y);
    gl_Position = u_clip_from_world * vec4(v_position, 1.0);
}
