// From a frame's samples to 8-bit pixels, as `decode.rs` does it.

typedef struct {
    u32 start, column_step, row_step, column_shift, row_shift;
} Channel;

typedef struct {
    Channel channels[4];
    int channel_count, is_deep, mixes_chroma, max_sample, black, bits, gain, alpha_gain, is_constant_luminance;
    int chroma_weights[3][2];
} Recipe;

// These two are explained in `light.rs`.
DEVICE int light(int level) {
    return (level < 21 ? 14621 * level : 100514 + level * (5652 + level * (205386 + level * 136) / 1024)) >> 6;
}

DEVICE int green_of(int luminance, int red, int blue) {
    int wanted = (4096 * light(luminance) - 1076 * light(red) - 243 * light(blue)) / 2777, level = 0;
    for (int bit = 128; bit > 0; bit >>= 1)
        if (light(level + bit - 1) + light(level + bit) <= 2 * wanted) level += bit;
    return level;
}

KERNEL(256) decode_frame(GLOBAL const u8 *RESTRICT bytes, Recipe recipe, int width, GLOBAL u8 *RESTRICT pixels) {
    u32 x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= width) return;
    int levels[4] = {0, 0, 0, 0};
    UNROLL for (int c = 0; c < 4; c++) {
        if (c >= recipe.channel_count) continue;
        Channel channel = recipe.channels[c];
        u32 at = channel.start + (y >> channel.row_shift) * channel.row_step;
        at += (x >> channel.column_shift) * channel.column_step;
        levels[c] = recipe.is_deep ? min((int)((GLOBAL const u16 *)bytes)[at], recipe.max_sample) : bytes[at];
    }
    int neutral = recipe.max_sample / 2 + 1, u = levels[1] - neutral, v = levels[2] - neutral;
    GLOBAL u8 *pixel = pixels + (y * width + x) * recipe.channel_count;
    UNROLL for (int c = 0; c < 3; c++) {
        if (c >= recipe.channel_count) continue;
        int level = recipe.mixes_chroma ? levels[0] : levels[c];
        int fixed = (level - recipe.black) * recipe.gain + (1 << (recipe.bits - 1));
        if (recipe.mixes_chroma) fixed += u * recipe.chroma_weights[c][0] + v * recipe.chroma_weights[c][1];
        pixel[c] = clamp_int(fixed >> recipe.bits, 0, 255);
    }
    if (recipe.mixes_chroma && recipe.is_constant_luminance) {
        int luma = (levels[0] - recipe.black) * recipe.gain + (1 << (recipe.bits - 1));
        int to_red = v > 0 ? recipe.chroma_weights[0][1] : recipe.chroma_weights[0][0];
        int to_blue = u > 0 ? recipe.chroma_weights[2][1] : recipe.chroma_weights[2][0];
        int red = clamp_int((luma + v * to_red) >> recipe.bits, 0, 255);
        int blue = clamp_int((luma + u * to_blue) >> recipe.bits, 0, 255);
        pixel[0] = red;
        pixel[1] = green_of(clamp_int(luma >> recipe.bits, 0, 255), red, blue);
        pixel[2] = blue;
    }
    if (recipe.channel_count == 4)
        pixel[3] = clamp_int((levels[3] * recipe.alpha_gain + (1 << (recipe.bits - 1))) >> recipe.bits, 0, 255);
}
