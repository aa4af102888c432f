// Where each direction lies in a picture of the whole sky: u goes round the compass, and v goes up.

// The sky's camera never sees beyond these elevations, in radians.
const float LOWEST = -1.12;
const float HIGHEST = 0.42;
const float TURN = 6.2831853;

vec2 panorama_uv(vec3 direction) {
    return vec2(atan(direction.x, -direction.z) / TURN + 0.5, (asin(direction.y) - LOWEST) / (HIGHEST - LOWEST));
}

vec3 panorama_direction(vec2 uv) {
    float azimuth = (uv.x - 0.5) * TURN;
    float elevation = mix(LOWEST, HIGHEST, uv.y);
    return vec3(sin(azimuth) * cos(elevation), sin(elevation), -cos(azimuth) * cos(elevation));
}
