// Counting pairs of labels.

typedef struct {
    i8 from_x, from_y, to_x, to_y;
} Pair;

// The bin of two labels. It is past the histogram's end if either is background.
DEVICE int bin_of(int a, int b) { return max(a, b) * (max(a, b) + 1) / 2 + min(a, b); }

// Copies the square of `side` samples at (left, top) to `tile`, with `outside` for those off the grid.
DEVICE void load_tile(GLOBAL const u8 *values, Grid grid, int left, int top, int side, u8 outside, LOCAL u8 *tile) {
    for (int i = THREAD; i < side * side; i += 256) {
        int x = left + i % side, y = top + i / side;
        tile[i] = x >= 0 && y >= 0 && x < grid.columns && y < grid.rows ? values[y * grid.columns + x] : outside;
    }
}

#define TILE_SPAN (TILE + 2 * REACH)

// A group for each tile of samples and each `SLOTS` of the `slots` that `counts` has.
KERNEL(256) count_weighted(GLOBAL const u8 *RESTRICT labels, GLOBAL const u8 *RESTRICT weights, Grid grid,
                           GLOBAL const Pair *RESTRICT pairs, int pair_count, int bins, int slots, GLOBAL u32 *counts) {
    SHARED u32 sums[SLOTS];
    SHARED u8 tile_labels[TILE_SPAN * TILE_SPAN], tile_weights[TILE_SPAN * TILE_SPAN];
    load_tile(labels, grid, GROUP_X * TILE - REACH, GROUP_Y * TILE - REACH, TILE_SPAN, BACKGROUND, tile_labels);
    load_tile(weights, grid, GROUP_X * TILE - REACH, GROUP_Y * TILE - REACH, TILE_SPAN, 0, tile_weights);
    int first_slot = GROUP_Z * SLOTS, own_slots = min(slots - first_slot, SLOTS);
    for (int i = THREAD; i < own_slots; i += 256) sums[i] = 0;
    BARRIER();
    int centre = (THREAD / TILE + REACH) * TILE_SPAN + THREAD % TILE + REACH;
    for (int i = 0; i < pair_count; i++) {
        Pair pair = pairs[i];
        int from = centre + pair.from_y * TILE_SPAN + pair.from_x, to = centre + pair.to_y * TILE_SPAN + pair.to_x;
        int weight = (i8)tile_weights[from];
        int slot = min(bin_of(tile_labels[from], tile_labels[to]), bins) + (weight < 0 ? bins + 1 : 0) - first_slot;
        if (weight * (i8)tile_weights[to] > 0 && slot >= 0 && slot < own_slots) atomic_add(sums + slot, (u32)abs(weight));
    }
    BARRIER();
    for (int i = THREAD; i < own_slots; i += 256)
        if (sums[i]) atomic_add(counts + first_slot + i, sums[i]);
}

// One minus half of the chi-squared distance between `counts` and `shares`, in one group.
KERNEL(256) likeness(GLOBAL const u32 *RESTRICT counts, GLOBAL const u32 *RESTRICT shares, int bins, int view,
                     GLOBAL u32 *RESTRICT scores) {
    SHARED u32 scratch[256];
    u32 own = 0, total, score;
    for (int i = THREAD; i <= bins; i += 256) own += counts[i];
    group_running_sum(own, scratch, &total);
    own = 0;
    for (int i = THREAD; i < bins; i += 256)
        if (counts[i] && shares[i]) {
            u64 x = ((u64)counts[i] << SHARE_BITS) / total, y = shares[i];
            own += (u32)(2 * x * y / (x + y));
        }
    group_running_sum(own, scratch, &score);
    if (THREAD == 0) scores[view] = score;
}

#define CELL_SPAN (CELL + 2 * REACH)

// A group for each corner of the integral histogram, which gets the counts of the cell above and left of it.
KERNEL(256) count_cells(GLOBAL const u8 *RESTRICT labels, Grid grid, GLOBAL const Pair *RESTRICT pairs, int pair_count,
                        GLOBAL const u16 *RESTRICT bin_index, int bins, GLOBAL u32 *RESTRICT integral) {
    SHARED u32 sums[MAX_BINS];
    SHARED u8 tile[CELL_SPAN * CELL_SPAN];
    load_tile(labels, grid, (GROUP_X - 1) * CELL - REACH, (GROUP_Y - 1) * CELL - REACH, CELL_SPAN, BACKGROUND, tile);
    for (int i = THREAD; i < bins; i += 256) sums[i] = 0;
    BARRIER();
    int centre = (THREAD / CELL % CELL + REACH) * CELL_SPAN + THREAD % CELL + REACH;
    if (GROUP_X > 0 && GROUP_Y > 0)
        for (int i = THREAD / (CELL * CELL); i < pair_count; i += 256 / (CELL * CELL)) {
            Pair pair = pairs[i];
            int from = tile[centre + pair.from_y * CELL_SPAN + pair.from_x];
            int to = tile[centre + pair.to_y * CELL_SPAN + pair.to_x];
            if (max(from, to) != BACKGROUND) atomic_add(sums + bin_index[bin_of(from, to)], 1u);
        }
    BARRIER();
    for (int i = THREAD; i < bins; i += 256) integral[(GROUP_Y * GROUPS_X + GROUP_X) * bins + i] = sums[i];
}
