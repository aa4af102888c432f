// `occlusion`: marks a chunk as visible.

// The depth test runs first, so a hidden pixel never gets here.
layout(early_fragment_tests) in;

// The most objects to draw from each chunk, which starts as 0.
#storage write uint marks

flat in int v_box;

void main() {
    store_marks(uint(v_box), 0xFFFFFFFFu);
}
