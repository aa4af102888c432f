// Where each direction lies in a picture of the whole sky: u goes round the compass, and v goes up.

// The sky's camera never sees beyond these elevations, in radians.
const float LOWEST = -1.12;
const float HIGHEST = 0.42;
const float TURN = 6.2831853;
// The rest of the width overlaps the start. These are the strips that panorama.rs counts.
const float TURN_IN_U = 48.0 / 50.0;

float panorama_u(vec3 direction) {
    return (atan(direction.x, -direction.z) / TURN + 0.5) * TURN_IN_U;
}

// The direction is a unit vector.
float panorama_v(vec3 direction) {
    return (asin(direction.y) - LOWEST) / (HIGHEST - LOWEST);
}

vec3 panorama_direction(vec2 uv) {
    float azimuth = (uv.x / TURN_IN_U - 0.5) * TURN;
    float elevation = mix(LOWEST, HIGHEST, uv.y);
    return vec3(sin(azimuth) * cos(elevation), sin(elevation), -cos(azimuth) * cos(elevation));
}
