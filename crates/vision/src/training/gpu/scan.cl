// Mining, as in cpu/scan.rs, with a group to each tile. The cascade is a table, so a new stage compiles nothing, and a
// tile's integral images lie in global memory, so any window fits. A sample is summed as a tile of one window.

typedef struct { u32 start, picture_width, x, y, step_x, step_y, columns, rows; } Tile;
typedef struct { Probe probe; u32 test[8]; i32 adds[2]; u32 next[2]; } Step;
typedef struct { u32 start, end; i32 threshold; } Span;

typedef struct {
    i32 window_width, window_height;
    // A tile has `planes` integral images of `plane` words: squares, sums, and perhaps tilted sums.
    i32 stride, plane, planes;
    i32 is_lbp;
} Scan;

DEVICE u32 tap_at(u32 position) { return position >> 16 | (position >> 8 & 255) << 16; }

// The sum of the first `x` pixels in the row above row `y` of the table.
DEVICE i32 row_sum(GLOBAL const i32 *sums, int stride, int x, int y) {
    return y > 0 ? sums[y * stride + x] - sums[(y - 1) * stride + x] : 0;
}

KERNEL(64) sum_tiles(GLOBAL const u8 *RESTRICT pixels, GLOBAL const Tile *RESTRICT tiles, Scan scan,
                     GLOBAL i32 *integrals) {
    Tile tile = tiles[GROUP_X];
    int width = tile.columns + scan.window_width - 1, height = tile.rows + scan.window_height - 1;
    GLOBAL i32 *squares = integrals + GROUP_X * scan.planes * scan.plane;
    GLOBAL i32 *sums = squares + scan.plane, *tilted = sums + scan.plane;

    for (int y = THREAD; y <= height; y += THREADS) {
        i32 sum = 0, square = 0;
        for (int x = 0; x <= width; x++) {
            if (x > 0 && y > 0) {
                u32 column = tap_at(tile.x + (x - 1) * tile.step_x), row = tap_at(tile.y + (y - 1) * tile.step_y);
                i32 pixel = sample_bilinear(pixels + tile.start, tile.picture_width, column, row);
                sum += pixel;
                square += pixel * pixel;
            }
            sums[y * scan.stride + x] = sum;
            squares[y * scan.stride + x] = square;
        }
    }
    BARRIER();

    for (int x = THREAD; x <= width; x += THREADS) {
        i32 sum = 0, square = 0;
        for (int at = x; at <= height * scan.stride + x; at += scan.stride) {
            sums[at] = sum += sums[at];
            squares[at] = square += squares[at];
        }
    }
    BARRIER();

    // A triangle is the row sums up to its right edge less those up to its left edge. A thread walks down each edge.
    int edges = scan.planes == 3 ? width + height + 1 : 0;
    for (int edge = THREAD; edge < edges; edge += THREADS)
        for (int x = edge, y = 0, sum = 0; x >= 0 && y <= height; x--, y++) {
            sum += row_sum(sums, scan.stride, min(x, width), y);
            if (x <= width) tilted[y * scan.stride + x] = sum;
        }
    BARRIER();

    for (int edge = THREAD; edge < edges; edge += THREADS)
        for (int x = edge - height, y = 0, sum = 0; x <= width && y <= height; x++, y++) {
            sum += row_sum(sums, scan.stride, max(x - 1, 0), y);
            if (x >= 0) tilted[y * scan.stride + x] -= sum;
        }
}

DEVICE i64 inner_area(Scan scan) { return (scan.window_width - 2) * (scan.window_height - 2); }

// The variance of a window's inner box, times its area squared. `squares` is the window's first entry.
DEVICE i64 spread_of(GLOBAL const i32 *squares, Scan scan) {
    u32 top = scan.stride, bottom = (scan.window_height - 1) * scan.stride, right = scan.window_width - 1;
    i64 sum = box_sum(squares + scan.plane, 1, top + 1, top + right, bottom + 1, bottom + right);
    return inner_area(scan) * box_sum(squares, 1, top + 1, top + right, bottom + 1, bottom + right) - sum * sum;
}

// Copies an entry of each sample's integral images into a row of the table. The last row gets a detector's normalisers.
KERNEL(256) tabulate_samples(GLOBAL const i32 *RESTRICT integrals, Scan scan, u32 count, f32 flat_normaliser,
                             GLOBAL i32 *RESTRICT table, u32 stride, u32 first) {
    if (GLOBAL_THREAD >= count) return;
    GLOBAL const i32 *squares = integrals + GLOBAL_THREAD * scan.planes * scan.plane;
    GLOBAL i32 *entry = table + GROUP_Y * stride + first + GLOBAL_THREAD;
    if (GROUP_Y + 1 < GROUPS_Y) {
        *entry = squares[scan.plane + GROUP_Y];
    } else {
        f32 normaliser = inverse_root(max(spread_of(squares, scan), (i64)1));
        *entry = float_bits(normaliser < flat_normaliser ? normaliser : 0.0f);
    }
}

DEVICE int stage_passes(GLOBAL const i32 *sums, f32 normaliser, Scan scan, GLOBAL const Step *steps, Span span) {
    i32 sum = 0;
    for (u32 next = span.start; next < span.end;) {
        GLOBAL const Step *node = steps + next;
        Probe probe = load_probe(&node->probe);
        u32x4 outcomes = *(GLOBAL const u32x4 *)node->adds;
        int left;
        if (scan.is_lbp) {
            u32 code = lbp_code(sums, 1, &probe);
            left = node->test[code / 32] >> code % 32 & 1;
        } else {
            left = haar_value(sums, 1, &probe, normaliser) < bits_float(node->test[0]);
        }
        sum += left ? outcomes.x : outcomes.y;
        next = left ? outcomes.z : outcomes.w;
    }
    return sum >= span.threshold;
}

// The windows that are left are listed anew after each stage, so that few threads idle beside them.
KERNEL(256) scan_tiles(GLOBAL const i32 *RESTRICT integrals, GLOBAL const Tile *RESTRICT tiles, Scan scan,
                       GLOBAL const Step *RESTRICT steps, GLOBAL const Span *RESTRICT spans, int stages,
                       GLOBAL u32 *RESTRICT survivors, u32 first_tile) {
    SHARED f32 normalisers[TILE_SIDE * TILE_SIDE];
    SHARED u16 lists[2][TILE_SIDE * TILE_SIDE];
    SHARED u32 rows[TILE_SIDE], listed;
    if (THREAD < TILE_SIDE) rows[THREAD] = 0;
    if (THREAD == 0) listed = 0;
    BARRIER();

    Tile tile = tiles[GROUP_X];
    GLOBAL const i32 *squares = integrals + GROUP_X * scan.planes * scan.plane;
    for (u32 window = THREAD; window < tile.rows * TILE_SIDE; window += THREADS) {
        if (window % TILE_SIDE >= tile.columns) continue;
        GLOBAL const i32 *corner = squares + window / TILE_SIDE * scan.stride + window % TILE_SIDE;
        i64 spread = scan.is_lbp ? 1 : spread_of(corner, scan);
        if (!scan.is_lbp && spread <= 100 * inner_area(scan) * inner_area(scan)) continue;
        f32 normaliser = normalisers[window] = 1.0f / sqrt((f32)spread);
        if (stages == 0 || stage_passes(corner + scan.plane, normaliser, scan, steps, spans[0]))
            lists[1][atomic_add(&listed, 1u)] = window;
    }
    BARRIER();

    // `listed` counts on through all stages.
    u32 start = 0, end = listed;
    int stage = 1;
    for (; stage < stages && start < end; stage++) {
        BARRIER();
        for (u32 index = THREAD; index < end - start; index += THREADS) {
            u32 window = lists[stage & 1][index];
            GLOBAL const i32 *sums = squares + scan.plane + window / TILE_SIDE * scan.stride + window % TILE_SIDE;
            if (stage_passes(sums, normalisers[window], scan, steps, spans[stage]))
                lists[~stage & 1][atomic_add(&listed, 1u) - end] = window;
        }
        BARRIER();
        start = end, end = listed;
    }
    for (u32 index = THREAD; index < end - start; index += THREADS) {
        u32 window = lists[stage & 1][index];
        atomic_or(&rows[window / TILE_SIDE], 1u << window % TILE_SIDE);
    }
    BARRIER();

    if (THREAD < TILE_SIDE) survivors[(first_tile + GROUP_X) * TILE_SIDE + THREAD] = rows[THREAD];
}
