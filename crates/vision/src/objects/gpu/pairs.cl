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

// A group for each tile of samples, each `SLOTS` of a view's `slots`, and each view. A view's histograms, each with one
// bin more, follow each other for as long as there are slots.
KERNEL(256) count_weighted(GLOBAL const u8 *RESTRICT labels, GLOBAL const u8 *RESTRICT weights, Grid grid,
                           GLOBAL const View *RESTRICT views, int slots, GLOBAL u32 *counts) {
    SHARED u32 sums[SLOTS];
    SHARED u8 tile_labels[TILE_SPAN * TILE_SPAN], tile_weights[TILE_SPAN * TILE_SPAN];
    GLOBAL const Pair *pairs = ARRAY(Pair, pairs);
    int pair_count = VIEW.pair_count, bins = bin_of(VIEW.cluster_count, 0), across = (grid.columns + TILE - 1) / TILE;
    int left = GROUP_X % across * TILE - REACH, top = GROUP_X / across * TILE - REACH;
    load_tile(labels + GROUP_Z * grid.columns * grid.rows, grid, left, top, TILE_SPAN, BACKGROUND, tile_labels);
    load_tile(weights, grid, left, top, TILE_SPAN, 0, tile_weights);
    int first_slot = GROUP_Y * SLOTS, own_slots = min(slots - first_slot, SLOTS);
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
        if (sums[i]) atomic_add(counts + GROUP_Z * slots + first_slot + i, sums[i]);
}

// One minus half of the chi-squared distance between `counts` and the shares, with a group for each view.
KERNEL(256) likeness(GLOBAL const u32 *RESTRICT counts, int slots, GLOBAL const View *RESTRICT views,
                     GLOBAL u32 *RESTRICT scores) {
    SHARED u32 scratch[256];
    GLOBAL const u32 *shares = ARRAY(u32, shares);
    int bins = bin_of(VIEW.cluster_count, 0);
    counts += GROUP_Z * slots;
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
    if (THREAD == 0) scores[GROUP_Z] = score;
}

#define CELL_SPAN (CELL + 2 * REACH)

// A group for each corner of the integral histogram, which gets the counts of the cell above and left of it.
KERNEL(256) count_cells(GLOBAL const u8 *RESTRICT labels, Grid grid, GLOBAL const View *RESTRICT views,
                        GLOBAL u32 *RESTRICT integral) {
    SHARED u32 sums[BINS];
    SHARED u8 tile[CELL_SPAN * CELL_SPAN];
    GLOBAL const Pair *pairs = ARRAY(Pair, pairs);
    GLOBAL const u16 *bin_index = ARRAY(u16, bin_index);
    labels += GROUP_Z * grid.columns * grid.rows;
    load_tile(labels, grid, (GROUP_X - 1) * CELL - REACH, (GROUP_Y - 1) * CELL - REACH, CELL_SPAN, BACKGROUND, tile);
    for (int i = THREAD; i < BINS; i += 256) sums[i] = 0;
    BARRIER();
    int centre = (THREAD / CELL % CELL + REACH) * CELL_SPAN + THREAD % CELL + REACH;
    int pair_count = GROUP_X > 0 && GROUP_Y > 0 ? VIEW.pair_count : 0;
    for (int i = THREAD / (CELL * CELL); i < pair_count; i += 256 / (CELL * CELL)) {
        Pair pair = pairs[i];
        int from = tile[centre + pair.from_y * CELL_SPAN + pair.from_x];
        int to = tile[centre + pair.to_y * CELL_SPAN + pair.to_x];
        // The last bin has no weight.
        int bin = max(from, to) == BACKGROUND ? BINS - 1 : bin_index[bin_of(from, to)];
        if (bin != BINS - 1) atomic_add(sums + bin, 1u);
    }
    BARRIER();
    integral += ((GROUP_Z * GROUPS_Y + GROUP_Y) * GROUPS_X + GROUP_X) * BINS;
    for (int i = THREAD; i < BINS; i += 256) integral[i] = sums[i];
}
