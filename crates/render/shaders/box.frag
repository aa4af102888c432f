// `queries`: the query counts the pixel, so there is nothing to do.

void main() {}
