// Integral images of (width + 1) x (height + 1) words, which wrap. The grid's second side is the picture.

#define PIXELS_PER_THREAD 8

// One group to a row of the table: running sums of the pixels, or of their squares.
KERNEL(256) sum_rows(EACH(GLOBAL const u8 *RESTRICT, grey), EACH(GLOBAL u32 *RESTRICT, table), int width, int squared) {
    SHARED u32 scratch[256];
    SHARED u32 sums[256 * (PIXELS_PER_THREAD + 1)];
    int y = GROUP_X - 1;
    GLOBAL const u8 *grey = OWN(grey, GROUP_Y);
    GLOBAL u32 *row = OWN(table, GROUP_Y) + GROUP_X * (width + 1);
    u32 carried = 0;
    for (int start = 0; start <= width; start += 256 * PIXELS_PER_THREAD) {
        u32 before[PIXELS_PER_THREAD], own = 0, total;
        UNROLL for (int i = 0; i < PIXELS_PER_THREAD; i++) {
            int x = start + THREAD * PIXELS_PER_THREAD + i;
            u32 pixel = y >= 0 && x < width ? grey[y * width + x] : 0;
            before[i] = own;
            own += squared ? pixel * pixel : pixel;
        }
        u32 base = carried + group_running_sum(own, scratch, &total) - own;
        carried += total;
        // Through local memory, so that neighbouring threads store neighbouring words.
        UNROLL for (int i = 0; i < PIXELS_PER_THREAD; i++) sums[THREAD * (PIXELS_PER_THREAD + 1) + i] = base + before[i];
        BARRIER();
        for (int i = THREAD; i < 256 * PIXELS_PER_THREAD && start + i <= width; i += 256)
            row[start + i] = sums[i + i / PIXELS_PER_THREAD];
    }
}

// One group to 8 columns, cut into 32 runs of rows that are summed side by side.
KERNEL(256) sum_columns(EACH(GLOBAL u32 *, table), int columns, int rows) {
    SHARED u32 run_sums[256];
    GLOBAL u32 *table = OWN(table, GROUP_Y);
    int x = GROUP_X * 8 + THREAD % 8, run = THREAD / 8, run_length = (rows + 31) / 32;
    int first = min(run * run_length, rows), end = x < columns ? min(first + run_length, rows) : first;
    u32 sum = 0;
    _Pragma("unroll 8") for (int y = first; y < end; y++) sum += table[y * columns + x];
    run_sums[THREAD] = sum;
    BARRIER();
    sum = 0;
    for (int above = 0; above < run; above++) sum += run_sums[above * 8 + THREAD % 8];
    for (int y = first; y < end; y += 8) {
        u32 values[8];
        UNROLL for (int i = 0; i < 8; i++) values[i] = y + i < end ? table[(y + i) * columns + x] : 0;
        UNROLL for (int i = 0; i < 8; i++) {
            sum += values[i];
            if (y + i < end) table[(y + i) * columns + x] = sum;
        }
    }
}

// A triangle is the row sums up to its right edge less those up to its left edge. Each thread walks one edge down the
// picture: right edges (`step` -1) are written first, then left edges (`step` 1) are subtracted.
KERNEL(256) sum_diagonals(GLOBAL const u32 *RESTRICT row_sums, int width, int height, int step, GLOBAL u32 *RESTRICT table) {
    int x = (int)GLOBAL_THREAD - (step > 0 ? height : 0);
    u32 sum = 0;
    for (int y = 0; y <= height; y++, x += step) {
        sum += row_sums[y * (width + 1) + clamp_int(step > 0 ? x - 1 : x, 0, width)];
        if (x < 0 || x > width) continue;
        GLOBAL u32 *entry = table + y * (width + 1) + x;
        *entry = step > 0 ? *entry - sum : sum;
    }
}
