// The variance filter and the ferns. One group takes a tile of windows from the frame's integral image to their peaks,
// so no level is ever stored.

#define CORNERS (TILE + 16)
// Odd, so that threads that walk along different rows use different banks.
#define STRIDE (CORNERS + 1)
#define BLOCKS (TILE / BLOCK)

typedef struct {
    int width, height, columns, rows;
    f32 scale;
    u32 min_spread, model, first_peak, first_tile;
} Level;

// Turns 47 values that are `step` apart, from index `step` on, into their running sums.
#define ACCUMULATE(values, start, step)                                                                               \
    {                                                                                                                 \
        u32 sum = 0;                                                                                                  \
        for (int i = 1; i < CORNERS; i++) values[(start) + i * (step)] = sum += values[(start) + i * (step)];         \
    }

#define WINDOW_SUM(values, at) (values[at] - values[at + 16] - values[at + 16 * STRIDE] + values[at + 16 * STRIDE + 16])

KERNEL(256) scan_windows(EACH(GLOBAL const u32 *RESTRICT, integral), int width, int height, Shares model_shares,
                         GLOBAL const Tables *RESTRICT models, GLOBAL const u8 *RESTRICT news, u32 levels_at, int level_count,
                         GLOBAL u8 *RESTRICT mail, u32 peaks_at) {
    // First the frame's sums at the cells' corners, and later the cells' patterns.
    SHARED u32 grid[CORNERS * STRIDE];
    SHARED u16 sums[CORNERS * STRIDE];
    SHARED u32 squares[CORNERS * STRIDE];
    SHARED int offsets[FERNS * FEATURES_PER_FERN];
    SHARED u32 best[BLOCKS * BLOCKS];

    GLOBAL const Level *levels = LIST(const Level, news, levels_at);
    GLOBAL u32 *peaks = LIST(u32, mail, peaks_at);
    int index = 0;
    for (int end = level_count; end - index > 1;) {
        int middle = (index + end) / 2;
        if (levels[middle].first_tile <= (u32)GROUP_X) index = middle;
        else end = middle;
    }
    Level level = levels[index];
    GLOBAL const Tables *model = models + level.model;
    int seat = seat_of(model_shares, level.model);
    GLOBAL const u32 *integral = OWN(integral, seat);
    int tile = GROUP_X - level.first_tile, tiles_across = (level.columns + TILE - 1) / TILE;
    int left = tile % tiles_across * TILE, top = tile / tiles_across * TILE;

    if (THREAD < FERNS * FEATURES_PER_FERN) offsets[THREAD] = model->features[THREAD][1] * STRIDE + model->features[THREAD][0];
    if (THREAD < BLOCKS * BLOCKS) best[THREAD] = 0;
    for (int i = THREAD; i < CORNERS * CORNERS; i += 256) {
        int x = i % CORNERS, y = i / CORNERS;
        grid[y * STRIDE + x] = sum_before(integral, width, min((left + x) * level.width, 16 * width),
                                          min((top + y) * level.height, 16 * height));
    }
    BARRIER();
    for (int i = THREAD; i < CORNERS * CORNERS; i += 256) {
        int x = i % CORNERS, y = i / CORNERS, at = y * STRIDE + x;
        u32 cell = 0;
        if (x > 0 && y > 0) cell = cell_mean(grid[at] - grid[at - 1] - grid[at - STRIDE] + grid[at - STRIDE - 1], level.scale);
        sums[at] = cell;
        squares[at] = cell * cell;
    }
    BARRIER();
    int line = THREAD % 64;
    if (line < CORNERS && THREAD / 64 == 0) ACCUMULATE(sums, line * STRIDE, 1)
    if (line < CORNERS && THREAD / 64 == 1) ACCUMULATE(squares, line * STRIDE, 1)
    BARRIER();
    if (line < CORNERS && THREAD / 64 == 0) ACCUMULATE(sums, line, STRIDE)
    if (line < CORNERS && THREAD / 64 == 1) ACCUMULATE(squares, line, STRIDE)
    BARRIER();

    for (int i = THREAD; i < CORNERS * (CORNERS - 2); i += 256) {
        int x = i % CORNERS, y = i / CORNERS;
        LOCAL const u16 *at = sums + (y * STRIDE + x);
        u32 patterns = 0;
        UNROLL for (int shape = 0; shape < FEATURES_PER_FERN; shape++) {
            int across = SHAPES[shape][0], down = SHAPES[shape][1] * STRIDE;
            patterns <<= 2;
            if (x + 2 * across >= CORNERS || y + 2 * SHAPES[shape][1] >= CORNERS) continue;
            int falling = at[2 * down + 2 * across] - at[0], rising = at[2 * down] - at[2 * across];
            u32 right_less_left = falling + rising - 2 * (at[2 * down + across] - at[across]);
            u32 bottom_less_top = falling - rising - 2 * (at[down + 2 * across] - at[down]);
            patterns |= (right_less_left >> 14 & 2) | (bottom_less_top >> 15 & 1);
        }
        grid[y * STRIDE + x] = patterns;
    }
    BARRIER();

    for (int i = THREAD; i < TILE * TILE; i += 256) {
        int x = i % TILE, y = i / TILE, at = y * STRIDE + x;
        u32 sum = WINDOW_SUM(sums, at) & 0xffff, vote = 0;
        bool alive = left + x < level.columns && top + y < level.rows &&
                     256 * WINDOW_SUM(squares, at) - sum * sum >= level.min_spread;
        UNROLL for (int fern = 0; fern < FERNS; fern++) {
            if (!alive) break;
            u32 leaf = 0;
            UNROLL for (int feature = 0; feature < FEATURES_PER_FERN; feature++)
                leaf |= grid[at + offsets[fern * FEATURES_PER_FERN + feature]] & 3 << 2 * (FEATURES_PER_FERN - 1 - feature);
            vote += model->weights[fern][leaf];
            alive = vote >= VOTE_FLOORS[fern];
        }
        if (alive) atomic_max(&best[y / BLOCK * BLOCKS + x / BLOCK], vote << PLACE_BITS | (y % BLOCK * BLOCK + x % BLOCK));
    }
    BARRIER();
    int column = left + THREAD % BLOCKS * BLOCK, row = top + THREAD / BLOCKS * BLOCK;
    if (THREAD < BLOCKS * BLOCKS && column < level.columns && row < level.rows)
        peaks[level.first_peak + row / BLOCK * ((level.columns + BLOCK - 1) / BLOCK) + column / BLOCK] = best[THREAD];
}
