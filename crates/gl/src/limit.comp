// Copies draw commands, each with no more instances than its count, and adds up their triangles.

layout(local_size_x = 64) in;

// Five words each: corners, instances, first corner, base vertex, first instance.
#storage read uint commands
#storage read uint counts
#storage write uint limited
// A 64-bit total, with its low word first.
#storage write uint triangles

uniform uint u_first;
uniform uint u_end;

void add_triangles(uint low, uint high) {
    uint before = add_to_triangles(0u, low);
    uint carry = before + low < before ? 1u : 0u;
    add_to_triangles(1u, high + carry);
}

void main() {
    uint command = u_first + gl_GlobalInvocationID.x;
    if (command >= u_end) {
        return;
    }
    uint start = 5u * command;
    uint instances = min(load_commands(start + 1u), load_counts(command));
    for (uint word = 0u; word < 5u; word++) {
        store_limited(start + word, word == 1u ? instances : load_commands(start + word));
    }

    // The product can pass 32 bits, so it is made from 16-bit halves.
    uint each = load_commands(start) / 3u;
    uvec2 a = uvec2(each & 0xFFFFu, each >> 16);
    uvec2 b = uvec2(instances & 0xFFFFu, instances >> 16);
    uint middle = a.x * b.y + a.y * b.x;
    add_triangles(a.x * b.x, a.y * b.y);
    add_triangles(middle << 16, middle >> 16);
}
