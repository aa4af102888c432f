// For a draw that writes depth and no colour.

void main() {}
