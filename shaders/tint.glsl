// The game's tints are stored colours, premultiplied by their alpha. A linear target needs others for the same look.

#include "colour.glsl"

vec4 target_tint(vec4 tint) {
    if (!TARGET_IS_LINEAR) {
        return tint;
    }
    // Letting through half of a stored colour is letting through a quarter of its light.
    float clear = 1.0 - tint.a;
    // The square of a sum has a cross term, for which the colour behind is taken to be dark.
    return vec4(tint.rgb * (tint.rgb + 0.14 * clear), 1.0 - clear * clear);
}
