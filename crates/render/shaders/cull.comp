// `compute`: copies each object whose sphere reaches into the frustum to the end of a list.

layout(local_size_x = 256) in;

// An object is two entries: its position and material, and its quaternion.
#storage read uvec4 objects
#storage write uvec4 visible
#storage write uint visible_count

uniform uint u_count;
uniform float u_mesh_radius;
uniform vec4 u_planes[6];

void main() {
    uint index = gl_GlobalInvocationID.x;
    uvec4 first = load_objects(2u * index);
    uvec4 second = load_objects(2u * index + 1u);
    vec4 position = vec4(uintBitsToFloat(first.xyz), 1.0);
    vec4 turn = uintBitsToFloat(second);

    // How far inside the frustum its middle is.
    float inside = dot(u_planes[0], position);
    for (int plane = 1; plane < 6; plane++) {
        inside = min(inside, dot(u_planes[plane], position));
    }
    if (index < u_count && inside >= -u_mesh_radius * dot(turn, turn)) {
        uint place = add_to_visible_count(0u, 1u);
        store_visible(2u * place, first);
        store_visible(2u * place + 1u, second);
    }
}
