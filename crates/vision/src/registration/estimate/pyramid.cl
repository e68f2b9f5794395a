// The 5x5 binomial blur with edges repeated. A thread makes BLUR_ROWS pixels of one column, in groups of 64 x 4.

#define BLUR(STEP, READ)                                                                                              \
    int x = GROUP_X * 64 + THREAD % 64, y = (GROUP_Y * 4 + THREAD / 64) * BLUR_ROWS;                                  \
    if (x >= to.width || y >= to.height) return;                                                                      \
    u32 rows[(BLUR_ROWS - 1) * STEP + 5];                                                                             \
    UNROLL for (int i = 0; i < (BLUR_ROWS - 1) * STEP + 5; i++) {                                                     \
        int row = from.start + clamp_int(y * STEP + i - 2, 0, from.height - 1) * from.width;                          \
        u32 taps[5];                                                                                                  \
        UNROLL for (int j = 0; j < 5; j++) {                                                                          \
            int index = row + clamp_int(x * STEP + j - 2, 0, from.width - 1);                                         \
            taps[j] = READ;                                                                                           \
        }                                                                                                             \
        rows[i] = binomial(taps);                                                                                     \
    }                                                                                                                 \
    UNROLL for (int i = 0; i < BLUR_ROWS; i++)                                                                        \
        if (y + i < to.height) pyramid[to.start + (y + i) * to.width + x] = (binomial(rows + i * STEP) + 128) >> 8;

typedef struct {
    int start, width, height;
} Level;

DEVICE u32 binomial(const u32 *taps) { return taps[0] + taps[4] + 4 * (taps[1] + taps[3]) + 6 * taps[2]; }

KERNEL(256) first_level(GLOBAL u16 *RESTRICT pyramid, Level from, Level to, GLOBAL const u8 *RESTRICT grey,
                        GLOBAL const u16 *RESTRICT response) {
    BLUR(1, response[grey[index]])
}

KERNEL(256) next_level(GLOBAL u16 *pyramid, Level from, Level to) { BLUR(2, pyramid[index]) }

// A `Dimming` of shade.rs, which explains it.
typedef struct {
    f32 across, down, skew, stretch, radial, rim, darkest, unit, origin[2];
} Dimming;

KERNEL(128) dim(GLOBAL u16 *pyramid, Level level, Dimming by) {
    int column = GLOBAL_THREAD;
    if (column >= level.width) return;
    f32 x = (f32)column * by.unit + by.origin[0], y = (f32)GROUP_Y * by.unit + by.origin[1], square = x * x + y * y;
    f32 shading = by.across * x + by.down * y + by.skew * (x * y) + by.stretch * (x * x - y * y) +
                  (by.radial + by.rim * square) * square;
    f32 factor = 1.0f + min(max(by.darkest - shading, -8.0f), 0.0f) * (1.0f / 64.0f);
    UNROLL for (int i = 0; i < 6; i++) factor *= factor;
    GLOBAL u16 *light = pyramid + level.start + GROUP_Y * level.width + column;
    *light = (u16)((f32)*light * factor + 0.5f);
}
