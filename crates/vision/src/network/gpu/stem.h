// The first convolution. The pixels under a tile go to local memory first, as red, green and blue in floats.

#define PATCH_ROWS (2 * TILE_ROWS + 1)
#define PATCH_COLUMNS (2 * TILE_COLUMNS + 1)
// In pairs of floats.
#define PATCH_STRIDE ((3 * PATCH_COLUMNS + 1) / 2)

// `first` describes the first view of the launch. Every view but the picture itself is a copy.
DEVICE PixelLayout layout_of(GLOBAL const Task *task, PixelLayout first) {
    if (task->view == 0) return first;
    first.width = task->picture_width;
    first.height = task->picture_height;
    first.start = task->first_pixel * first.pixel_step;
    first.row_step = first.width * first.pixel_step;
    return first;
}

// Outside the picture, pixels are black.
DEVICE void load_patch(LOCAL f32 *patch, GLOBAL const u8 *pixels, PixelLayout layout, Tile tile) {
    enum { COLUMNS = PATCH_COLUMNS - 1, ROWS_AT_ONCE = UNIT_THREADS / COLUMNS, TURNS = PATCH_ROWS / ROWS_AT_ONCE + 1 };
    int left = 2 * tile.left - 3, top = 2 * tile.top - 3, column = (u32)THREAD % COLUMNS, row = (u32)THREAD / COLUMNS;
    GLOBAL const u8 *corner = pixels + (layout.start + top * layout.row_step + left * layout.pixel_step);
    GLOBAL const u8 *own = corner + (row * layout.row_step + column * layout.pixel_step);
    GLOBAL const u8 *colours[3] = {own + layout.channels[0], own + layout.channels[1], own + layout.channels[2]};
    u32 height = (u32)(left + column) < (u32)layout.width ? layout.height : 0, levels[TURNS][3];
    UNROLL for (int turn = 0; turn < TURNS; turn++)
        UNROLL for (int colour = 0; colour < 3; colour++) {
            levels[turn][colour] = (u32)(top + row + ROWS_AT_ONCE * turn) < height ? *colours[colour] : 0;
            colours[colour] += ROWS_AT_ONCE * layout.row_step;
        }

    // In the last column, a thread takes one colour of one pixel.
    int last_row = (u32)THREAD / 3, last_colour = (u32)THREAD % 3;
    i64 channel = last_colour == 0 ? layout.channels[0] : last_colour == 1 ? layout.channels[1] : layout.channels[2];
    bool is_inside = left + COLUMNS < layout.width && (u32)(top + last_row) < (u32)layout.height;
    u32 last = is_inside ? corner[last_row * layout.row_step + COLUMNS * layout.pixel_step + channel] : 0;

    UNROLL for (int turn = 0; turn < TURNS; turn++)
        UNROLL for (int colour = 0; colour < 3; colour++) {
            int y = row + ROWS_AT_ONCE * turn;
            if (turn + 1 < TURNS || y < PATCH_ROWS) patch[y * 2 * PATCH_STRIDE + 3 * column + colour] = levels[turn][colour];
        }
    if (last_row < PATCH_ROWS) patch[last_row * 2 * PATCH_STRIDE + 3 * COLUMNS + last_colour] = last;
}

// With its rectifier.
DEVICE void stem(f32 sums[THREAD_ROWS][LANES], LOCAL const f32x2 *patch, LOCAL const f32x4 *weights) {
    patch += 2 * OWN_ROW * PATCH_STRIDE + 3 * OWN_COLUMN;
    start_sums(sums, LANES, weights);
    NO_UNROLL for (int down = 0; down < 3; down++) {
        UNROLL for (int term = 0; term < 9; term += 2) {
            f32 first[THREAD_ROWS], second[THREAD_ROWS];
            UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
                LOCAL const f32x2 *pair = patch + (2 * row + down) * PATCH_STRIDE + term / 2;
                f32x2 levels;
                if (term + 1 < 9) levels = *pair;
                else levels.x = levels.y = *(LOCAL const f32 *)pair;
                first[row] = levels.x;
                second[row] = levels.y;
            }
            accumulate(sums, LANES, first, weights + 4 * (1 + 9 * down + term));
            if (term + 1 < 9) accumulate(sums, LANES, second, weights + 4 * (2 + 9 * down + term));
        }
    }
    UNROLL for (int row = 0; row < THREAD_ROWS; row++)
        UNROLL for (int channel = 0; channel < LANES; channel++) sums[row][channel] = fmax(sums[row][channel], 0.0f);
}
