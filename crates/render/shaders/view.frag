// Follows a fragment shader in a debug view, and replaces its colour. A pixel that it discards stays discarded.

flat in int v_instance;

void main() {
    // Only ray.frag writes a depth of its own.
    gl_FragDepth = gl_FragCoord.z;
    own_main();
#if defined(VIEW_DEPTH)
    o_colour = vec4(vec3(min(1.7 * sqrt(1.0 - gl_FragDepth), 1.0) * (1.0 - 0.3 * fract(100.0 * gl_FragDepth))), 1.0);
#elif defined(VIEW_OVERDRAW)
    // Added to what is there. Red fills up after three layers, green after seven and blue after fourteen.
    o_colour = vec4(85.0, 36.0, 18.0, 0.0) / 255.0;
#else
    // Steps of the golden angle round the colour wheel keep neighbours apart.
    o_colour = vec4(0.58 + 0.4 * cos(2.39996 * float(v_instance) + vec3(0.0, 2.1, 4.2)), 1.0);
#endif
}
