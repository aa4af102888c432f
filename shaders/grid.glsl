// Smooth lines, about a pixel wide, wherever a coordinate is whole. They fade as they crowd together.
float grid(vec2 cells) {
    vec2 cells_per_px = fwidth(cells) + 1e-6;
    vec2 line = max(1.0 - abs(fract(cells + 0.5) - 0.5) / cells_per_px, 0.0) * max(1.0 - 3.0 * cells_per_px, 0.0);
    return max(line.x, line.y);
}
