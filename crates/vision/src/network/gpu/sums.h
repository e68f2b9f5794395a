// What the kernels of all units share.
//
// A map is a plane for each channel. A group takes one tile of one block of 16 output channels, or of half a block.
// Each thread first computes the pointwise convolution of four pixels, one above the other, in registers. Half a block at a
// time then goes through local memory, where a thread filters two columns of one channel. The tile's outer pixels only
// feed the filter.

#define THREAD_ROWS 4
#define HALF_BLOCK (LANES / 2)

typedef struct {
    int width, height;
} MapSize;

// `Pane` of `panes.rs`: where one view is among those that go through the network together.
typedef struct {
    MapSize picture, coarsest;
    u32 first_pixel, first_cell, first_tiles[LEVELS];
} Pane;

typedef struct {
    // Its maps are this many times doubled from the coarsest.
    int level;
    int first_pane, last_pane;
    int input_channels;
    // Where its weights start, in blocks of 16.
    int pointwise, depthwise;
    f32 floor;
} Unit;

// The part of one view that a group computes.
typedef struct {
    GLOBAL const Pane *pane;
    MapSize size;
    int left, top;
    // The values of one channel that the views before this one have, in a map of this size.
    u32 before;
} Tile;

DEVICE Tile own_tile(GLOBAL const Pane *panes, Unit unit) {
    int index = unit.first_pane;
    while (index < unit.last_pane && (u32)GROUP_X >= panes[index + 1].first_tiles[unit.level]) index++;
    Tile tile;
    tile.pane = panes + index;
    tile.size.width = tile.pane->coarsest.width << unit.level;
    tile.size.height = tile.pane->coarsest.height << unit.level;
    u32 number = GROUP_X - tile.pane->first_tiles[unit.level];
    u32 across = (tile.size.width + TILE_COLUMNS - 3) / (TILE_COLUMNS - 2);
    tile.left = number % across * (TILE_COLUMNS - 2);
    tile.top = number / across * (TILE_ROWS - 2);
    tile.before = tile.pane->first_cell << 2 * unit.level;
    return tile;
}

// Rows have an even length, so that two columns can be read and written as one.
DEVICE int pitch_of(int width) { return (width + 1) & ~1; }

// The column, and the first of the rows, whose pointwise convolution this thread computes.
DEVICE int own_column(Tile tile) { return tile.left - 1 + THREAD % TILE_COLUMNS; }
DEVICE int own_row(Tile tile) { return tile.top - 1 + THREAD / TILE_COLUMNS * THREAD_ROWS; }

DEVICE void load_weights(LOCAL f32x4 *to, GLOBAL const f32x4 *RESTRICT weights, int first, int count) {
    for (int index = THREAD; index < count * 4; index += UNIT_THREADS) to[index] = weights[first * 4 + index];
}

DEVICE void start_sums(f32 sums[THREAD_ROWS][LANES], int channels, LOCAL const f32x4 *bias) {
    UNROLL for (int quarter = 0; quarter < 4; quarter++) {
        if (4 * quarter >= channels) continue;
        f32x4 four = bias[quarter];
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
            sums[row][4 * quarter] = four.x;
            sums[row][4 * quarter + 1] = four.y;
            sums[row][4 * quarter + 2] = four.z;
            sums[row][4 * quarter + 3] = four.w;
        }
    }
}

// Adds one term to every sum.
DEVICE void accumulate(f32 sums[THREAD_ROWS][LANES], int channels, const f32 inputs[THREAD_ROWS], LOCAL const f32x4 *weights) {
    UNROLL for (int quarter = 0; quarter < 4; quarter++) {
        if (4 * quarter >= channels) continue;
        f32x4 four = weights[quarter];
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
            sums[row][4 * quarter] = fma(inputs[row], four.x, sums[row][4 * quarter]);
            sums[row][4 * quarter + 1] = fma(inputs[row], four.y, sums[row][4 * quarter + 1]);
            sums[row][4 * quarter + 2] = fma(inputs[row], four.z, sums[row][4 * quarter + 2]);
            sums[row][4 * quarter + 3] = fma(inputs[row], four.w, sums[row][4 * quarter + 3]);
        }
    }
}

// Filters two columns of one channel down the tile. `output` is that channel's plane.
DEVICE void filter_columns(LOCAL const f32x2 *values, LOCAL const f32 *filter, Unit unit, Tile tile, int pools,
                           GLOBAL f32 *output) {
    int pair = THREAD % (TILE_COLUMNS / 2), x = tile.left + 2 * pair, top = tile.top;
    if (pair == TILE_COLUMNS / 2 - 1 || x >= tile.size.width) return;
    int pitch = pitch_of(tile.size.width >> pools), rows = tile.size.height - top;
    output += (top >> pools) * pitch + (x >> pools);
    f32 weights[10], window[3][4], largest = unit.floor;
    UNROLL for (int term = 0; term < 10; term++) weights[term] = filter[term * LANES];
    UNROLL for (int row = 0; row < TILE_ROWS; row++) {
        f32x2 first = values[row * TILE_COLUMNS / 2 + pair], second = values[row * TILE_COLUMNS / 2 + pair + 1];
        window[row % 3][0] = first.x;
        window[row % 3][1] = first.y;
        window[row % 3][2] = second.x;
        window[row % 3][3] = second.y;
        int y = row - 2;
        if (y < 0) continue;
        f32x2 sums;
        sums.x = sums.y = weights[0];
        UNROLL for (int term = 0; term < 9; term++) {
            sums.x = fma(window[(y + term / 3) % 3][term % 3], weights[1 + term], sums.x);
            sums.y = fma(window[(y + term / 3) % 3][term % 3 + 1], weights[1 + term], sums.y);
        }
        if (pools) {
            largest = fmax(fmax(sums.x, sums.y), y % 2 ? largest : unit.floor);
            if (y % 2 && y < rows) output[y / 2 * pitch] = largest;
        } else if (y < rows) {
            sums.x = fmax(sums.x, unit.floor);
            sums.y = fmax(sums.y, unit.floor);
            *(GLOBAL f32x2 *)(output + y * pitch) = sums;
        }
    }
}

// The depthwise convolution of the group's `sums`.
DEVICE void filter_tile(f32 sums[THREAD_ROWS][LANES], int channels, LOCAL f32x2 *tiles, LOCAL const f32 *filters, Unit unit,
                        Tile tile, int pools, GLOBAL f32 *output) {
    output += (tile.before >> 2 * pools) * (u32)(GROUPS_Y * channels);
    int x = own_column(tile), y = own_row(tile), plane = pitch_of(tile.size.width >> pools) * (tile.size.height >> pools);
    LOCAL f32 *own = (LOCAL f32 *)tiles + THREAD / TILE_COLUMNS * THREAD_ROWS * TILE_COLUMNS + THREAD % TILE_COLUMNS;
    UNROLL for (int first = 0; first < LANES; first += HALF_BLOCK) {
        if (first >= channels) continue;
        if (first) BARRIER();
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
            int is_inside = (u32)x < (u32)tile.size.width && (u32)(y + row) < (u32)tile.size.height;
            UNROLL for (int channel = 0; channel < HALF_BLOCK; channel++)
                own[(channel * TILE_ROWS + row) * TILE_COLUMNS] = is_inside ? sums[row][first + channel] : 0.0f;
        }
        BARRIER();
        int channel = THREAD / (TILE_COLUMNS / 2);
        filter_columns(tiles + channel * TILE_ROWS * TILE_COLUMNS / 2, filters + first + channel, unit, tile, pools,
                       output + (u32)(GROUP_Y * channels + first + channel) * (u32)plane);
    }
}

// The first convolution and its rectifier. Outside the picture, pixels are black.
DEVICE void stem(f32 sums[THREAD_ROWS][LANES], GLOBAL const u8 *pixels, PixelLayout layout, Tile tile,
                 LOCAL const f32x4 *weights) {
    int left = 2 * own_column(tile) - 1, top = 2 * own_row(tile) - 1;
    start_sums(sums, LANES, weights);
    NO_UNROLL for (int down = 0; down < 3; down++) {
        UNROLL for (int across = 0; across < 3; across++) {
            f32 inputs[3][THREAD_ROWS];
            UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
                int x = left + across, y = top + 2 * row + down;
                int is_inside = (u32)x < (u32)layout.width && (u32)y < (u32)layout.height;
                GLOBAL const u8 *pixel = pixels + (layout.start + y * layout.row_step + x * layout.pixel_step);
                UNROLL for (int colour = 0; colour < 3; colour++)
                    inputs[colour][row] = is_inside ? pixel[layout.channels[colour]] : 0;
            }
            UNROLL for (int colour = 0; colour < 3; colour++)
                accumulate(sums, LANES, inputs[colour], weights + 4 * (1 + 9 * down + 3 * across + colour));
        }
    }
    UNROLL for (int row = 0; row < THREAD_ROWS; row++)
        UNROLL for (int channel = 0; channel < LANES; channel++) sums[row][channel] = fmax(sums[row][channel], 0.0f);
}

// Where a thread reads its pixels of the first channel, and how far apart the channels are.
typedef struct {
    u32 places[THREAD_ROWS], plane, pitch;
} Reading;

// In a map of `channels` that is `finer` times doubled from the tile's, from -1 to 1. A thread outside the map reads its
// nearest pixels, and its sums are dropped later.
DEVICE Reading plan_reading(Tile tile, int channels, int finer) {
    int up = finer > 0, down = finer < 0, x = clamp_int(own_column(tile), 0, tile.size.width - 1);
    Reading reading;
    reading.pitch = pitch_of(tile.size.width << up >> down);
    reading.plane = reading.pitch * (tile.size.height << up >> down);
    u32 start = (tile.before << 2 * up >> 2 * down) * channels;
    UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
        int y = clamp_int(own_row(tile) + row, 0, tile.size.height - 1);
        reading.places[row] = start + (y << up >> down) * reading.pitch + (x << up >> down);
    }
    return reading;
}

// Several channels are fetched before any is used, so that their waits overlap.
DEVICE void fetch(f32 fetched[FETCHED_TOGETHER][THREAD_ROWS], int channel, int source, GLOBAL const f32 *map,
                  Reading in_map, GLOBAL const f32 *coarse, Reading in_coarse) {
    UNROLL for (int next = 0; next < FETCHED_TOGETHER; next++) {
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
            GLOBAL const f32 *value = map + ((channel + next) * in_map.plane + in_map.places[row]);
            if (source == FROM_POOLED) {
                f32x2 upper = *(GLOBAL const f32x2 *)value, lower = *(GLOBAL const f32x2 *)(value + in_map.pitch);
                fetched[next][row] = fmax(fmax(upper.x, upper.y), fmax(lower.x, lower.y));
            } else if (source == FROM_MERGED) {
                fetched[next][row] = *value + coarse[(channel + next) * in_coarse.plane + in_coarse.places[row]];
            } else {
                fetched[next][row] = *value;
            }
        }
    }
}
