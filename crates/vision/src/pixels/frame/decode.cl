// From a frame's samples to 8-bit pixels, as `decode.rs` does it.

typedef struct {
    u32 start, column_step, row_step, column_shift, row_shift;
} Channel;

typedef struct {
    Channel channels[4];
    int channel_count, is_deep, mixes_chroma, max_sample, black, bits, gain, alpha_gain, chroma_weights[3][2];
} Recipe;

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
    if (recipe.channel_count == 4)
        pixel[3] = clamp_int((levels[3] * recipe.alpha_gain + (1 << (recipe.bits - 1))) >> recipe.bits, 0, 255);
}
