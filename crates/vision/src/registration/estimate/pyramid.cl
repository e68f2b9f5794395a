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
