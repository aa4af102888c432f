// For a pass that writes only depth or stencil.

void main() {}
