// A group's tile, and the sums of its pointwise convolution.

#define THREAD_ROWS (TILE_ROWS * TILE_COLUMNS / UNIT_THREADS)

// The part of one task that a group computes.
typedef struct {
    GLOBAL const Task *task;
    int width, height, left, top;
} Tile;

DEVICE Tile own_tile(GLOBAL const Task *RESTRICT tasks, int index, int last) {
    NO_UNROLL while (index < last && (u32)GROUP_X >= tasks[index + 1].first_tile) index++;
    Tile tile;
    tile.task = tasks + index;
    tile.width = tile.task->width;
    tile.height = tile.task->height;
    u32 number = GROUP_X - tile.task->first_tile, across = (u32)(tile.width + TILE_COLUMNS - 3) / (TILE_COLUMNS - 2);
    tile.left = number % across * (TILE_COLUMNS - 2);
    tile.top = number / across * (TILE_ROWS - 2);
    return tile;
}

// The column of the tile, and the first of the rows, whose pointwise convolution this thread computes.
#define OWN_COLUMN ((int)((u32)THREAD % TILE_COLUMNS))
#define OWN_ROW ((int)((u32)THREAD / TILE_COLUMNS * THREAD_ROWS))

// Copies `count` blocks of weights, which are at most `most`.
DEVICE void load_weights(LOCAL f32x4 *to, GLOBAL const f32x4 *RESTRICT weights, u32 first, int count, int most) {
    UNROLL for (int start = 0; start < 4 * most; start += UNIT_THREADS)
        if (start + THREAD < 4 * count) to[start + THREAD] = weights[4 * first + start + THREAD];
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

// The next channel of a thread's pixels, in the map that it reads and in the coarser one that it may add.
typedef struct {
    GLOBAL const f32 *fine[THREAD_ROWS], *coarse[THREAD_ROWS];
} Reading;

// A thread outside the map reads its nearest pixels, and its sums are dropped later.
DEVICE Reading start_reading(GLOBAL f32 *maps, Tile tile, int channels) {
    Reading reading;
    int x = clamp_int(tile.left - 1 + OWN_COLUMN, 0, tile.width - 1);
    UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
        int y = clamp_int(tile.top - 1 + OWN_ROW + row, 0, tile.height - 1);
        reading.fine[row] = pixel_of(maps, tile.task->input, tile.width, channels, x, y);
        reading.coarse[row] = pixel_of(maps, tile.task->coarse_input, tile.width >> 1, channels, x >> 1, y >> 1);
    }
    return reading;
}

// Twice this many must fit in registers beside the sums.
#define FETCHED_TOGETHER (MERGES && THREAD_ROWS > 2 ? 4 : 8)

// Several channels are fetched before any is used, so that their waits overlap.
DEVICE void fetch(f32 fetched[FETCHED_TOGETHER][THREAD_ROWS], Reading *reading) {
    UNROLL for (int channel = 0; channel < FETCHED_TOGETHER; channel++)
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
            fetched[channel][row] = reading->fine[row][channel * RUN];
            if (MERGES) fetched[channel][row] += reading->coarse[row][channel * RUN];
        }
    UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
        reading->fine[row] += FETCHED_TOGETHER * RUN;
        reading->coarse[row] += FETCHED_TOGETHER * RUN;
    }
}

DEVICE void accumulate_fetched(f32 sums[THREAD_ROWS][LANES], f32 fetched[FETCHED_TOGETHER][THREAD_ROWS],
                               LOCAL const f32x4 *weights) {
    UNROLL for (int channel = 0; channel < FETCHED_TOGETHER; channel++)
        accumulate(sums, CHANNELS, fetched[channel], weights + 4 * channel);
}
