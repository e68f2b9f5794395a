// The plain way, one level at a time from tables in global memory: for windows that fit no tile, and for statistics.

typedef struct {
    int index, stride, step, columns, rows;
} Level;

DEVICE u32 inner_sum(GLOBAL const u32 *corner, int stride) {
    GLOBAL const u32 *upper = corner + stride, *lower = corner + (WINDOW_HEIGHT - 1) * stride;
    return upper[1] - upper[WINDOW_WIDTH - 1] - lower[1] + lower[WINDOW_WIDTH - 1];
}

DEVICE Window window_at(Level level, int column, int row, GLOBAL const u32 *sums, GLOBAL const u32 *squares,
                        GLOBAL const u32 *tilted) {
    int corner = (row * level.stride + column) * level.step;
    Window window = {sums + corner, HAS_TILTED ? tilted + corner : tilted, level.stride, 1.0f};
    if (!IS_LBP)
        window.normaliser = normaliser_of(inner_sum(sums + corner, level.stride), inner_sum(squares + corner, level.stride));
    return window;
}

// A window's depth is 0 if it is flat, and otherwise one more than the stages that it passes.
KERNEL(64) judge_windows(Level level, GLOBAL const u32 *sums, GLOBAL const u32 *squares, GLOBAL const u32 *tilted,
                         GLOBAL const u32 *RESTRICT nodes, GLOBAL const f32 *RESTRICT leaves, GLOBAL u16 *RESTRICT depths) {
    int column = GLOBAL_THREAD, row = GROUP_Y;
    if (column >= level.columns) return;
    Window window = window_at(level, column, row, sums, squares, tilted);
    int depth = window.normaliser > 0;
    for (; depth > 0 && depth <= STAGES; depth++) {
        Stage stage = stage_at(depth - 1);
        if (!passes(stage, votes_of(stage, 0, 1, nodes, window), nodes, leaves, window)) break;
    }
    depths[row * level.columns + column] = depth;
}

// Walks each row as the reference does. `histograms` has the count of each depth for each level.
KERNEL(64) visit_rows(Level level, GLOBAL const u32 *sums, GLOBAL const u32 *squares, GLOBAL const u32 *tilted,
                      GLOBAL const u32 *RESTRICT nodes, GLOBAL const f32 *RESTRICT leaves, GLOBAL const u16 *RESTRICT depths,
                      GLOBAL u32 *histograms, GLOBAL Candidate *candidates, u32 capacity) {
    SHARED u32 histogram[STAGES + 2];
    for (int depth = THREAD; depth < STAGES + 2; depth += 64) histogram[depth] = 0;
    BARRIER();
    int row = GLOBAL_THREAD;
    for (int column = 0; row < level.rows && column < level.columns; column++) {
        int depth = depths[row * level.columns + column];
        atomic_add(&histogram[depth], 1u);
        if (depth > STAGES) {
            Real score = exact_sum(stage_at(STAGES - 1), nodes, leaves, window_at(level, column, row, sums, squares, tilted));
            add_candidate(candidates, capacity, level.index, column * level.step, row * level.step, score);
        }
        column += depth == 1;
    }
    BARRIER();
    for (int depth = THREAD; depth < STAGES + 2; depth += 64)
        atomic_add(&histograms[level.index * (STAGES + 2) + depth], histogram[depth]);
}
