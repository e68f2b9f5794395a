// Mining, as in cpu/scan.rs, with a group to each tile. The cascade is a table, so a new stage compiles nothing, and a
// tile's integral images lie in global memory, so any window fits.

#define TILE_SIDE 32

typedef struct { u32 start, picture_width, x, y, step_x, step_y, columns, rows; } Tile;
typedef struct { Probe probe; u32 test[8]; i32 adds[2]; u32 next[2]; } Step;
typedef struct { u32 start, end; i32 threshold; } Span;

typedef struct {
    i32 window_width, window_height;
    // A tile has `planes` integral images of `plane` words: squares, sums, and perhaps tilted sums.
    i32 stride, plane, planes;
    i32 is_lbp, stages;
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

DEVICE int window_passes(GLOBAL const i32 *squares, Scan scan, GLOBAL const Step *steps, GLOBAL const Span *spans) {
    GLOBAL const i32 *sums = squares + scan.plane;
    f32 normaliser = 1.0f;
    if (!scan.is_lbp) {
        u32 top = scan.stride, bottom = (scan.window_height - 1) * scan.stride, right = scan.window_width - 1;
        i64 area = (scan.window_width - 2) * (scan.window_height - 2);
        i64 sum = box_sum(sums, 1, top + 1, top + right, bottom + 1, bottom + right);
        i64 spread = area * box_sum(squares, 1, top + 1, top + right, bottom + 1, bottom + right) - sum * sum;
        if (spread <= 100 * area * area) return 0;
        normaliser = 1.0f / sqrt((f32)spread);
    }
    for (int stage = 0; stage < scan.stages; stage++) {
        Span span = spans[stage];
        i32 sum = 0;
        for (u32 next = span.start; next < span.end;) {
            GLOBAL const Step *node = steps + next;
            Probe probe = node->probe;
            int left;
            if (scan.is_lbp) {
                u32 code = lbp_code(sums, 1, &probe);
                left = node->test[code / 32] >> code % 32 & 1;
            } else {
                left = haar_value(sums, 1, &probe, normaliser) < bits_float(node->test[0]);
            }
            sum += node->adds[1 - left];
            next = node->next[1 - left];
        }
        if (sum < span.threshold) return 0;
    }
    return 1;
}

KERNEL(256) scan_tiles(GLOBAL const i32 *RESTRICT integrals, GLOBAL const Tile *RESTRICT tiles, Scan scan,
                       GLOBAL const Step *RESTRICT steps, GLOBAL const Span *RESTRICT spans,
                       GLOBAL u32 *RESTRICT survivors) {
    SHARED u32 rows[TILE_SIDE];
    if (THREAD < TILE_SIDE) rows[THREAD] = 0;
    BARRIER();

    Tile tile = tiles[GROUP_X];
    GLOBAL const i32 *squares = integrals + GROUP_X * scan.planes * scan.plane;
    u32 x = THREAD % TILE_SIDE;
    for (u32 y = THREAD / TILE_SIDE; y < tile.rows; y += THREADS / TILE_SIDE)
        if (x < tile.columns && window_passes(squares + y * scan.stride + x, scan, steps, spans))
            atomic_or(&rows[y], 1u << x);
    BARRIER();

    if (THREAD < TILE_SIDE) survivors[GROUP_X * TILE_SIDE + THREAD] = rows[THREAD];
}
