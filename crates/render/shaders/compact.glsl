// An object as a position, a material and a quaternion.

struct Object {
    vec3 position;
    vec4 material;
    // The square of its length is the object's size.
    vec4 turn;
};

// Turns a vector by a quaternion, and scales it by the square of that quaternion's length.
vec3 turned(vec4 q, vec3 v) {
    return (q.w * q.w - dot(q.xyz, q.xyz)) * v + 2.0 * (dot(q.xyz, v) * q.xyz + q.w * cross(q.xyz, v));
}

// From its 32 bytes. They are fetched as integers, since a material's bits may not survive as a float.
Object unpacked(uvec4 first, uvec4 second) {
    vec4 material = vec4(ivec4(first.w, first.w >> 8, first.w >> 16, first.w >> 24) & 255) / 255.0;
    return Object(uintBitsToFloat(first.xyz), material, uintBitsToFloat(second));
}
