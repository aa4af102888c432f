// Follows a vertex shader in a debug view. That shader's own `main` has been renamed.

flat out int v_instance;

void main() {
    own_main();
    v_instance = gl_InstanceID;
}
