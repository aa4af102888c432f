// Texture coordinates on a cube, worked out from the face's normal, so that no strategy has to store them.

// The direction in which u grows: to the right on a side face, and along +x on the top and bottom.
vec3 tangent_of(vec3 normal) {
    return vec3(normal.z + abs(normal.y), 0.0, -normal.x);
}

// `point` is in any space in which cubes have their corners on whole numbers. The result runs from -0.5 to 0.5.
vec2 uv_of(vec3 point, vec3 normal) {
    // v grows upward on a side face, and along -z on the top.
    return fract(vec2(dot(point, tangent_of(normal)), normal.y == 0.0 ? point.y : -normal.y * point.z)) - 0.5;
}
