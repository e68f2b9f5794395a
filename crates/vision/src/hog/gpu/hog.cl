// A batch of levels, from pixels to hits. In each kernel GROUP_Y is the level; groups past a smaller level's end idle.
// They do not return before a barrier, which PoCL can compile wrongly.

typedef struct {
    int first_tap, width, height, red_first_from;
    int block_columns, block_rows, pitch, window_columns, window_rows;
    int first_pixel, first_block;
} Level;

typedef struct {
    int first_level;
    // Across and down: the pixels between computed blocks, and those blocks between windows and within a window.
    int spacing[2], window_step[2], block_step[2];
    int blocks_per_group;
} Batch;

typedef struct {
    u32 level, row, column;
    f32 score;
} Hit;

#define BORDERED (TILE + 2)

DEVICE f32 angle_of(f32 across, f32 down) {
    f32 x = fabs(across), y = fabs(down);
    f32 slope = min(x, y) / (max(x, y) + LEAST_GRADIENT), squared = slope * slope;
    f32 angle = fma(fma(fma(squared, ARCTANGENT_7, ARCTANGENT_5), squared, ARCTANGENT_3), squared, ARCTANGENT_1) * slope;
    if (x < y) angle = QUARTER_TURN - angle;
    if (across < 0.0f) angle = HALF_TURN - angle;
    return down < 0.0f ? WHOLE_TURN - angle : angle;
}

// Resizes a tile into local memory. For each pixel, writes its direction as a position among the bins, and its strength.
KERNEL(256) hog_gradients(GLOBAL const u8 *RESTRICT source, PixelLayout layout, GLOBAL const Level *RESTRICT levels,
                          Batch batch, GLOBAL const u32 *RESTRICT taps, GLOBAL f32x2 *RESTRICT gradients) {
    SHARED f32 tones[256];
    SHARED f32 pixels[3][BORDERED * BORDERED];
    Level level = levels[batch.first_level + GROUP_Y];
    int tiles_across = (level.width + TILE - 1) / TILE;
    int left = GROUP_X % tiles_across * TILE, top = GROUP_X / tiles_across * TILE;
    int is_busy = top < level.height;
    int channels = layout.is_grey ? 1 : 3;
    tones[THREAD] = GAMMA ? sqrt((f32)THREAD) : (f32)THREAD;
    BARRIER();

    for (int index = THREAD; index < is_busy * BORDERED * BORDERED; index += 256) {
        int x = min(left + index % BORDERED, level.width + 1), y = min(top + index / BORDERED, level.height + 1);
        u32 column = taps[level.first_tap + x], row = taps[level.first_tap + level.width + 2 + y];
        int across = tap_weight(column), down = tap_weight(row);
        GLOBAL const u8 *pixel = source + layout.start + tap_index(row) * layout.row_step + tap_index(column) * layout.pixel_step;
        i64 right = across != 0 ? layout.pixel_step : 0, under = down != 0 ? layout.row_step : 0;
        UNROLL for (int channel = 0; channel < 3; channel++) {
            if (channel >= channels) break;
            GLOBAL const u8 *first = pixel + layout.channels[2 - channel];
            int above = (256 - across) * first[0] + across * first[right];
            int below = (256 - across) * first[under] + across * first[under + right];
            pixels[channel][index] = tones[((256 - down) * above + down * below + 32768) >> 16];
        }
    }
    BARRIER();

    for (int index = THREAD; index < is_busy * TILE * TILE; index += 256) {
        int x = left + index % TILE, y = top + index / TILE, centre = (index / TILE + 1) * BORDERED + index % TILE + 1;
        if (x >= level.width || y >= level.height) continue;
        f32 best_across = 0.0f, best_down = 0.0f, best = -1.0f;
        // Blue, green, red.
        for (int channel = 0; channel < channels; channel++) {
            f32 across = pixels[channel][centre + 1] - pixels[channel][centre - 1];
            f32 down = pixels[channel][centre + BORDERED] - pixels[channel][centre - BORDERED];
            f32 squared = across * across + down * down;
            if (squared > best || (squared == best && x >= level.red_first_from))
                best = squared, best_across = across, best_down = down;
        }
        f32x2 gradient;
        gradient.x = angle_of(best_across, best_down) * BINS_PER_RADIAN - 0.5f;
        gradient.y = sqrt(best);
        gradients[level.first_pixel + y * level.width + x] = gradient;
    }
}

// Odd, so that threads which read different bins or blocks read different banks.
#define SUMS_PITCH (GROUP_COLUMNS | 1)
#define VALUES_PITCH (BLOCK_LEN | 1)

// A run of blocks of one row. `cells` has the first pixel, the number of pixels and the first of `shares` for each column
// of cells, and then for each row.
KERNEL(256) hog_blocks(GLOBAL const f32x2 *RESTRICT gradients, GLOBAL const Level *RESTRICT levels, Batch batch,
                       GLOBAL const i32x4 *RESTRICT cells, GLOBAL const f32 *RESTRICT shares, GLOBAL f32 *RESTRICT blocks) {
    SHARED f32 column_sums[CELL_ROWS * (BINS + 1) * SUMS_PITCH];
    SHARED f32 values[GROUP_BLOCKS * VALUES_PITCH];
    SHARED f32 scales[2][GROUP_BLOCKS];
    Level level = levels[batch.first_level + GROUP_Y];
    int runs = (level.block_columns + batch.blocks_per_group - 1) / batch.blocks_per_group;
    int first = GROUP_X % runs * batch.blocks_per_group, row = GROUP_X / runs;
    int count = row < level.block_rows ? min(batch.blocks_per_group, level.block_columns - first) : 0;
    int columns = count > 0 ? (count - 1) * batch.spacing[0] + BLOCK_WIDTH : 0;
    gradients += level.first_pixel + row * batch.spacing[1] * level.width + first * batch.spacing[0];

    for (int index = THREAD; index < CELL_ROWS * GROUP_COLUMNS; index += 256) {
        int column = index % GROUP_COLUMNS, cell_row = index / GROUP_COLUMNS;
        if (column >= columns) continue;
        i32x4 cell = cells[CELL_COLUMNS + cell_row];
        LOCAL f32 *sums = column_sums + cell_row * (BINS + 1) * SUMS_PITCH + column;
        for (int bin = 0; bin <= BINS; bin++) sums[bin * SUMS_PITCH] = 0.0f;
        _Pragma("unroll 4") for (int pixel = 0; pixel < cell.y; pixel++) {
            f32x2 gradient = gradients[(cell.x + pixel) * level.width + column];
            f32 whole = floor(gradient.x), upper = gradient.y * (gradient.x - whole), weight = shares[cell.z + pixel];
            int bin = (int)whole;
            bin += bin < 0 ? BINS : bin >= BINS ? -BINS : 0;
            sums[bin * SUMS_PITCH] = fma(gradient.y - upper, weight, sums[bin * SUMS_PITCH]);
            sums[(bin + 1) * SUMS_PITCH] = fma(upper, weight, sums[(bin + 1) * SUMS_PITCH]);
        }
        // The bin above the last is the first.
        sums[0] += sums[BINS * SUMS_PITCH];
    }
    BARRIER();

    for (int index = THREAD; index < count * BLOCK_LEN; index += 256) {
        int block = index / BLOCK_LEN, value = index % BLOCK_LEN;
        i32x4 cell = cells[value / (CELL_ROWS * BINS)];
        int plane = value / BINS % CELL_ROWS * (BINS + 1) + value % BINS;
        LOCAL const f32 *sums = column_sums + plane * SUMS_PITCH + block * batch.spacing[0] + cell.x;
        f32 sum = 0.0f;
        for (int pixel = 0; pixel < cell.y; pixel++) sum = fma(sums[pixel], shares[cell.z + pixel], sum);
        values[block * VALUES_PITCH + value] = sum;
    }
    BARRIER();

    if (THREAD < count) {
        LOCAL const f32 *block = values + THREAD * VALUES_PITCH;
        f32 squares = 0.0f, clipped_squares = 0.0f;
        for (int value = 0; value < BLOCK_LEN; value++) squares += block[value] * block[value];
        f32 scale = 1.0f / (sqrt(squares) + NORM_FLOOR);
        for (int value = 0; value < BLOCK_LEN; value++) {
            f32 clipped = min(block[value] * scale, CLIP);
            clipped_squares += clipped * clipped;
        }
        scales[0][THREAD] = scale;
        scales[1][THREAD] = 1.0f / (sqrt(clipped_squares) + CLIPPED_NORM_FLOOR);
    }
    BARRIER();

    blocks += (level.first_block + row * level.pitch) * BLOCK_LEN + first;
    for (int index = THREAD; index < count * BLOCK_LEN; index += 256) {
        int block = index % count, value = index / count;
        blocks[value * level.pitch + block] = min(values[block * VALUES_PITCH + value] * scales[0][block], CLIP) * scales[1][block];
    }
}

// For a row of blocks and a column of windows, the dot products with 8 rows of the weights. GROUP_Z says which.
KERNEL(256) hog_products(GLOBAL const f32 *RESTRICT blocks, GLOBAL const Level *RESTRICT levels, Batch batch,
                         GLOBAL const f32x4 *RESTRICT weights, GLOBAL f32 *RESTRICT products) {
    Level level = levels[batch.first_level + GROUP_Y];
    int column = GLOBAL_THREAD % level.window_columns, row = GLOBAL_THREAD / level.window_columns;
    if (row >= level.block_rows) return;
    int first_block = level.first_block + row * level.pitch;
    blocks += first_block * BLOCK_LEN + column * batch.window_step[0];
    weights += 2 * GROUP_Z * BLOCK_LEN * WINDOW_COLUMNS;
    f32 sums[8] = {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f};
    NO_UNROLL for (int value = 0; value < BLOCK_LEN; value++, blocks += level.pitch) {
        _Pragma("unroll 8") for (int block = 0; block < WINDOW_COLUMNS; block++, weights += 2) {
            f32 term = blocks[block * batch.block_step[0]];
            f32x4 upper = weights[0], lower = weights[1];
            f32 of_rows[8] = {upper.x, upper.y, upper.z, upper.w, lower.x, lower.y, lower.z, lower.w};
            UNROLL for (int index = 0; index < 8; index++) sums[index] = fma(term, of_rows[index], sums[index]);
        }
    }
    UNROLL for (int index = 0; index < 8; index++) {
        int weights_row = 8 * GROUP_Z + index;
        if (weights_row < WINDOW_ROWS) products[first_block * WINDOW_ROWS + weights_row * level.pitch + column] = sums[index];
    }
}

// `hits[0].level` counts the hits, also past `capacity`.
KERNEL(256) hog_hits(GLOBAL const f32 *RESTRICT products, GLOBAL const Level *RESTRICT levels, Batch batch, f32 bias,
                     f32 threshold, GLOBAL Hit *hits, u32 capacity) {
    Level level = levels[batch.first_level + GROUP_Y];
    int column = GLOBAL_THREAD % level.window_columns, row = GLOBAL_THREAD / level.window_columns;
    if (row >= level.window_rows) return;
    f32 score = bias;
    for (int index = 0; index < WINDOW_ROWS; index++) {
        int block_row = row * batch.window_step[1] + index * batch.block_step[1];
        score += products[(level.first_block + block_row * level.pitch) * WINDOW_ROWS + index * level.pitch + column];
    }
    if (!(score >= threshold)) return;
    u32 place = atomic_add(&hits[0].level, 1) + 1;
    if (place >= capacity) return;
    hits[place].level = batch.first_level + GROUP_Y;
    hits[place].row = row;
    hits[place].column = column;
    hits[place].score = score;
}
