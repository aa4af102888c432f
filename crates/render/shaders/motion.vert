// `shader-motion`: each vertex works out its object's pose from the time, as `Motion::pose_at` does.

#include "compact_mesh.glsl"

layout(location = 4) in float a_size;
layout(location = 5) in vec4 a_material;
// The w of these three is the orbits in a second, the spins in a second, and the spins at time 0.
layout(location = 6) in vec4 a_centre;
layout(location = 7) in vec4 a_to_start;
layout(location = 8) in vec4 a_to_quarter;
layout(location = 9) in vec3 a_spin_axis;

uniform float u_seconds;

// The sines of four angles, each given in whole turns. A GPU's own `sin` can be wrong in the fourth digit.
vec4 sine(vec4 turns) {
    vec4 x = (abs(fract(turns - 0.25) - 0.5) - 0.25) * 6.2831853;
    vec4 square = x * x;
    vec4 sum = vec4(-1.0 / 39916800.0);
    sum = sum * square + 1.0 / 362880.0;
    sum = sum * square - 1.0 / 5040.0;
    sum = sum * square + 1.0 / 120.0;
    sum = sum * square - 1.0 / 6.0;
    return x + x * square * sum;
}

void main() {
    float orbits = a_centre.w * u_seconds;
    float half_spins = 0.5 * (a_to_quarter.w + a_to_start.w * u_seconds);
    // The sine and cosine of the orbit, and then those of half of the spin.
    vec4 waves = sine(vec4(orbits, orbits + 0.25, half_spins, half_spins + 0.25));
    vec3 position = a_centre.xyz + a_to_start.xyz * waves.y + a_to_quarter.xyz * waves.x;
    emit_vertex_of(Object(position, a_material, vec4(a_spin_axis * waves.z, waves.w) * sqrt(a_size)));
}
