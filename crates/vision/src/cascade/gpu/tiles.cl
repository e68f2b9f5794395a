// One group scans one tile, 32 windows wide, of one level. It resizes its patch from the picture and builds the
// integral image in local memory, so neither ever reaches global memory.
//
// Reading that table is what takes the time, and 32 reads go at once only if they hit 32 different banks. So through
// the first stages, which are generated as straight code, survivors are kept in a list for each bank, and each lane
// works through its own. Later stages have few windows, and share each one's trees among the threads:
// as `questions.h` does if the cascade allows it.

typedef struct {
    u32 first_column_tap, first_row_tap;
    // The first window, in pixels of the level.
    u16 x, y, level;
    u8 columns, rows_and_step;
} Tile;

DEVICE int step_of(Tile tile) { return 1 + (tile.rows_and_step >> 7); }
DEVICE int rows_of(Tile tile) { return tile.rows_and_step & 127; }

// Puts pixel (x, y) where entry (x + 1, y + 1) will be.
DEVICE void resize_patch(int step, LOCAL u32 *table, Tile tile, int height, GLOBAL const u8 *RESTRICT grey, int width,
                         GLOBAL const u32 *RESTRICT taps) {
    enum { MOST = (62 + WINDOW_WIDTH + 31) / 32 };
    u32 column_taps[MOST];
    int lane = THREAD & 31, last = (tile.columns - 1) * step + WINDOW_WIDTH - 1;
    UNROLL for (int i = 0; i < MOST; i++) column_taps[i] = taps[tile.first_column_tap + min(32 * i + lane, last)];
    int strip = (height + WARPS - 1) / WARPS, first = strip * (THREAD >> 5);
    _Pragma("unroll 2") for (int y = first; y < min(first + strip, height); y++) {
        u32 row_tap = taps[tile.first_row_tap + y];
        UNROLL for (int i = 0; i < MOST; i++) {
            if (32 * i + 1 >= ENTRIES) continue;
            u32 pixel = sample_bilinear(grey, width, column_taps[i], row_tap);
            if (32 * i + lane + 1 < ENTRIES) table[(y + 1) * STRIDE + COLUMN(32 * i + lane + 1)] = pixel;
        }
    }
    for (int x = THREAD; x < STRIDE; x += GROUP_SIZE) table[x] = 0;
}

// Turns a row of pixels into running sums, and adds up the squares across each window's inner box.
DEVICE void sum_row(int step, LOCAL u32 *row) {
    u32 sum = 0, squares[62 + WINDOW_WIDTH + 1];
    row[0] = squares[0] = 0;
    UNROLL for (int x = 1; x <= 62 + WINDOW_WIDTH; x++) {
        if (x >= ENTRIES) continue;
        u32 pixel = row[COLUMN(x)];
        row[COLUMN(x)] = sum += pixel;
        squares[x] = squares[x - 1] + pixel * pixel;
        int left = x - (WINDOW_WIDTH - 1);
        if (!IS_LBP && left >= 0 && left % step == 0 && left / step < 32)
            row[CONTRAST + left / step] = squares[x] - squares[left + 1];
    }
}

// As `sum_diagonals` in pixels/integral.cl.
DEVICE void sum_diagonals(int step, LOCAL u32 *table, int height, int direction) {
    for (int diagonal = THREAD; diagonal < ENTRIES + height; diagonal += GROUP_SIZE) {
        u32 sum = 0;
        for (int y = 0, x = diagonal - (direction > 0 ? height : 0); y <= height; y++, x += direction) {
            int edge = clamp_int(direction > 0 ? x - 1 : x, 0, ENTRIES - 1);
            sum += table[y * STRIDE + COLUMN(edge)];
            if (x < 0 || x >= ENTRIES) continue;
            LOCAL u32 *entry = table + y * STRIDE + TILTED + COLUMN(x);
            *entry = direction > 0 ? *entry - sum : sum;
        }
    }
}

// Finishes the integral image, and leaves each window's sum of squares in its own row.
DEVICE void sum_columns(int step, LOCAL u32 *table, int height) {
    for (int x = THREAD; x < ENTRIES; x += GROUP_SIZE) {
        u32 sum = 0;
        _Pragma("unroll 8") for (int y = 1; y <= height; y++) table[y * STRIDE + x] = sum += table[y * STRIDE + x];
    }
    if (IS_LBP || THREAD < GROUP_SIZE - 32) return;
    LOCAL u32 *column = table + CONTRAST + (THREAD & 31);
    u32 squares = 0;
    UNROLL for (int y = 2; y < WINDOW_HEIGHT - 1; y++) squares += column[y * STRIDE];
    _Pragma("unroll 8") for (int y = 0; y + WINDOW_HEIGHT <= height; y++) {
        squares += column[(y + WINDOW_HEIGHT - 1) * STRIDE];
        column[y * STRIDE] = squares;
        squares -= column[(y + 2) * STRIDE];
    }
}

DEVICE f32 measure_contrast(int step, LOCAL u32 *table, int corner) {
    Window window = {table + corner, 0};
    u32 sum = SUM_AT(1, 1) - SUM_AT(WINDOW_WIDTH - 1, 1) - SUM_AT(1, WINDOW_HEIGHT - 1) +
              SUM_AT(WINDOW_WIDTH - 1, WINDOW_HEIGHT - 1);
    f32 normaliser = normaliser_of(sum, table[corner + CONTRAST]);
    table[corner + CONTRAST] = float_bits(normaliser);
    return normaliser;
}

// The lanes of a row that are skipped whatever happened to the left of the tile; see `skipped` in cpu/band.rs.
DEVICE u32 surely_skipped(u32 failures) {
    const u32 even = 0x55555555;
    failures &= failures + 1;
    u32 in_even_runs = failures & ~(failures + (failures & ~(failures << 1) & even));
    return ((in_even_runs & even) | (failures & ~in_even_runs & ~even)) << 1;
}

// Survivors of the last early stage go to one list, and those of the others to their bank's.
DEVICE void keep_early(int corner, int stage, LOCAL u16 *list, LOCAL u32 *lengths) {
    int bank = stage + 1 < EARLY_STAGES ? corner & 31 : 0;
    u32 depth = atomic_add(&lengths[32 * stage + bank], 1u);
    list[stage + 1 < EARLY_STAGES ? 32 * depth + bank : depth] = corner;
}

// Two lists take turns: a stage reads the one that the stage before it has filled.
DEVICE LOCAL u16 *list_after(int stage, int step, LOCAL u16 *lists) { return lists + (stage & 1) * 32 * BY_STEP(ROWS); }

// Notes which windows fail stage 0, and lists those that pass it.
DEVICE void judge_first_stage(int step, LOCAL u32 *table, Tile tile, GLOBAL const u32 *RESTRICT nodes,
                              GLOBAL const f32 *RESTRICT leaves, GLOBAL u32 *RESTRICT failures, LOCAL u16 *lists,
                              LOCAL u32 *lengths) {
    int lane = THREAD & 31;
    NO_UNROLL for (int row = THREAD >> 5; row < rows_of(tile); row += WARPS) {
        int corner = row * step * STRIDE + lane;
        Window window = {table + corner, IS_LBP ? 1.0f : measure_contrast(step, table, corner)};
        bool enters = lane < tile.columns && window.normaliser > 0;
        bool passed = enters && passes(stage_at(0), first_votes(step, window, nodes), nodes, leaves, window);
#ifdef HAS_WARPS
        u32 failed = warp_ballot(enters && !passed);
        if (lane == 0) failures[row] = failed;
        passed &= !(surely_skipped(failed) >> lane & 1);
#else
        if (enters && !passed) atomic_or(&failures[row], 1u << lane);
#endif
        if (passed) keep_early(corner, 0, lists, lengths);
    }
}

DEVICE void judge_early_stage(int step, int stage, LOCAL const u32 *table, GLOBAL const u32 *RESTRICT nodes,
                              GLOBAL const f32 *RESTRICT leaves, LOCAL u16 *lists, LOCAL u32 *lengths) {
    int lane = THREAD & 31, length = lengths[32 * (stage - 1) + lane];
    NO_UNROLL for (int depth = THREAD >> 5; depth < length; depth += WARPS) {
        int corner = list_after(stage - 1, step, lists)[32 * depth + lane], votes;
        Window window = window_at(step, table, corner);
        WITH_STEP(votes = early_votes(step, stage, window, nodes));
        if (passes(stage_at(stage), votes, nodes, leaves, window))
            keep_early(corner, stage, list_after(stage, step, lists), lengths);
    }
}

// Adds the votes of `stage` for `windows` to `sums`. The threads share out 32 windows at a time, which leaves few idle.
DEVICE void share_votes(Stage stage, int windows, LOCAL const u16 *list, LOCAL int *sums, int step, LOCAL const u32 *table,
                        GLOBAL const u32 *RESTRICT nodes) {
    NO_UNROLL for (int first = 0; first < windows; first += 32) {
        int count = min(windows - first, 32), sharers = min(GROUP_SIZE / count, stage.trees);
        int share = THREAD / count, index = first + THREAD - share * count;
        if (share >= sharers) continue;
        atomic_add(&sums[index], votes_of(stage, share, sharers, nodes, window_at(step, table, list[index])));
    }
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT_GROUPS)
scan_tiles(GLOBAL const u8 *RESTRICT grey, int width, GLOBAL const Tile *RESTRICT tiles, u32 first_tile,
           GLOBAL const u32 *RESTRICT taps, GLOBAL const u32 *RESTRICT nodes, GLOBAL const f32 *RESTRICT leaves,
           GLOBAL const u32x4 *RESTRICT rounds, GLOBAL u32 *RESTRICT failures, GLOBAL Candidate *candidates, u32 capacity) {
    SHARED u32 table[ARENA_WORDS];
    SHARED u32 lengths[32 * EARLY_STAGES];
    SHARED int sums[GROUP_SIZE];
    Tile tile = tiles[first_tile + GROUP_X];
    int step = step_of(tile), rows = rows_of(tile), height = (rows - 1) * step + WINDOW_HEIGHT;
    LOCAL u16 *lists = (LOCAL u16 *)(table + BY_STEP(TABLE_WORDS));
    nodes += (step - 1) * (NODE_COUNT * NODE_WORDS);
    failures += (u64)(first_tile + GROUP_X) * MOST_ROWS;

    WITH_STEP(resize_patch(step, table, tile, height, grey, width, taps));
    for (int i = THREAD; i < 32 * EARLY_STAGES; i += GROUP_SIZE) lengths[i] = 0;
    sums[THREAD] = 0;
#ifndef HAS_WARPS
    if (THREAD < rows) failures[THREAD] = 0;
#endif
    BARRIER();
    WITH_STEP(for (int y = 1 + THREAD; y <= height; y += GROUP_SIZE) sum_row(step, table + y * STRIDE));
    BARRIER();
#if HAS_TILTED
    sum_diagonals(step, table, height, -1);
    BARRIER();
    sum_diagonals(step, table, height, 1);
    BARRIER();
#endif
    WITH_STEP(sum_columns(step, table, height));
    BARRIER();

    WITH_STEP(judge_first_stage(step, table, tile, nodes, leaves, failures, lists, lengths));
    BARRIER();

    NO_UNROLL for (int stage = 1; stage < EARLY_STAGES; stage++) {
        judge_early_stage(step, stage, table, nodes, leaves, lists, lengths);
        BARRIER();
    }

    // Each batch of survivors goes all the way, compacted in place after every stage.
    int survivors = lengths[32 * (EARLY_STAGES - 1)], warp = own_warp();
    LOCAL u32 *kept = lengths + 32 * (EARLY_STAGES - 1) + 1;
    NO_UNROLL for (int first = 0; first < survivors; first += GROUP_SIZE) {
        LOCAL u16 *list = list_after(EARLY_STAGES - 1, step, lists) + first;
        int count = min(survivors - first, GROUP_SIZE);
        i64 score = 0;
        // The stages past the last repeat it, with its votes and then their remainders, which make the score.
        NO_UNROLL for (int index = EARLY_STAGES; index < STAGES + SCORING_STAGES && count > 0; index++) {
            u32 kept_before = *kept;
            int corner = THREAD < count ? list[THREAD] : 0;
#ifdef ROUNDS
            share_questions(index - EARLY_STAGES, warp, count, list, sums, step, table, rounds);
#else
            share_votes(stage_at(index), count, list, sums, step, table, nodes);
#endif
            BARRIER();
            if (THREAD < count) {
                int votes = sums[THREAD];
                sums[THREAD] = 0;
#ifdef ROUNDS
                votes += LATE_STAGES[index - EARLY_STAGES][3];
#endif
                if (index >= STAGES)
                    score = score * (1 << REMAINDER_BITS) + votes;
                else if (passes(stage_at(index), votes, nodes, leaves, window_at(step, table, corner)))
                    list[atomic_add(kept, 1u) - kept_before] = corner;
            }
            BARRIER();
            if (index < STAGES) count = *kept - kept_before;
        }
        if (THREAD < count) {
            int corner = list[THREAD];
            Real sum = SCORING_STAGES ? make_real(score, SCORE_EXPONENT)
                                      : exact_sum(stage_at(STAGES - 1), nodes, leaves, window_at(step, table, corner));
            int x = tile.x + corner % STRIDE * step, y = tile.y + corner / STRIDE;
            add_candidate(candidates, capacity, first_tile + GROUP_X, x, y, sum);
        }
    }
}

// A window was visited only if the run of stage-0 failures to its left, which may cross tiles, has even length.
KERNEL(256) drop_skipped(GLOBAL const Tile *RESTRICT tiles, GLOBAL const u32 *RESTRICT failures,
                         GLOBAL Candidate *candidates, u32 capacity) {
    for (u32 slot = 1 + GLOBAL_THREAD; slot <= candidates->place && slot < capacity; slot += GROUPS_X * 256) {
        Candidate candidate = candidates[slot];
        Tile tile = tiles[candidate.place];
        GLOBAL const u32 *word = failures + (u64)candidate.place * MOST_ROWS + (candidate.y - tile.y) / step_of(tile);
        int run = 0;
        for (int column = candidate.x / step_of(tile) - 1; column >= 0; column--, run++) {
            if (column % 32 == 31) word -= MOST_ROWS;
            if (!(*word >> column % 32 & 1)) break;
        }
        candidates[slot].place = run % 2 ? SKIPPED : tile.level;
    }
}
