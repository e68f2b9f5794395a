// The depthwise convolution. Half a block at a time goes through local memory, where a thread filters two columns of
// one channel.

#define HALF_BLOCK (LANES / 2)
#define PAIRS (TILE_COLUMNS / 2)

// `values` and `filter` are those of output `channel`.
DEVICE void filter_columns(LOCAL const f32x2 *values, LOCAL const f32 *filter, f32 least, Tile tile, int channel,
                           GLOBAL f32 *maps) {
    int pair = (u32)THREAD % PAIRS, x = tile.left + 2 * pair, channels = GROUPS_Y * CHANNELS;
    if (pair == PAIRS - 1 || x >= tile.width) return;
    GLOBAL f32x2 *full = (GLOBAL f32x2 *)pixel_of(maps, tile.task->full + channel, tile.width, channels, x, tile.top);
    GLOBAL f32 *pooled = pixel_of(maps, tile.task->pooled + channel, tile.width >> 1, channels, x >> 1, tile.top >> 1);
    u32 full_step = row_runs(tile.width, channels) * (RUN / 2), pooled_step = row_runs(tile.width >> 1, channels) * RUN;
    f32 weights[1 + FILTER_TERMS], window[3][4], largest = least;
    UNROLL for (int term = 0; term <= FILTER_TERMS; term++) weights[term] = filter[term * LANES];
    UNROLL for (int row = 0; row < TILE_ROWS; row++) {
        f32x2 first = values[row * PAIRS + pair], second = values[row * PAIRS + pair + 1];
        window[row % 3][0] = first.x;
        window[row % 3][1] = first.y;
        window[row % 3][2] = second.x;
        window[row % 3][3] = second.y;
        int y = row - 2;
        if (y < 0) continue;
        // A map that is pooled has an even height.
        if (!(STORES_POOLED && y % 2) && y >= tile.height - tile.top) return;
        f32x2 sums;
        sums.x = sums.y = weights[0];
        UNROLL for (int term = 0; term < FILTER_TERMS; term++) {
            sums.x = fma(window[(y + term / 3) % 3][term % 3], weights[1 + term], sums.x);
            sums.y = fma(window[(y + term / 3) % 3][term % 3 + 1], weights[1 + term], sums.y);
        }
        largest = fmax(fmax(sums.x, sums.y), y % 2 ? largest : least);
        if (STORES_POOLED && y % 2) {
            *pooled = largest;
            pooled += pooled_step;
        }
        if (STORES_FULL) {
            sums.x = fmax(sums.x, least);
            sums.y = fmax(sums.y, least);
            *full = sums;
            full += full_step;
        }
    }
}

// The filter sees zeros around the map.
DEVICE void drop_outside(f32 sums[THREAD_ROWS][LANES], Tile tile) {
    int right = tile.left + TILE_COLUMNS - 1, bottom = tile.top + TILE_ROWS - 1;
    if (tile.left > 0 && tile.top > 0 && right <= tile.width && bottom <= tile.height) return;
    UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
        u32 x = tile.left - 1 + OWN_COLUMN, y = tile.top - 1 + OWN_ROW + row;
        UNROLL for (int channel = 0; channel < CHANNELS; channel++)
            sums[row][channel] = x < (u32)tile.width && y < (u32)tile.height ? sums[row][channel] : 0.0f;
    }
}

DEVICE void put_half_block(f32 sums[THREAD_ROWS][LANES], int first, LOCAL f32 *planes) {
    UNROLL for (int row = 0; row < THREAD_ROWS; row++)
        UNROLL for (int channel = 0; channel < HALF_BLOCK; channel++)
            planes[(channel * TILE_ROWS + OWN_ROW + row) * TILE_COLUMNS + OWN_COLUMN] = sums[row][first + channel];
}

// Outputs below `least` are raised to it.
DEVICE void filter_tile(f32 sums[THREAD_ROWS][LANES], LOCAL f32x2 *planes, LOCAL const f32 *filters, f32 least, Tile tile,
                        GLOBAL f32 *maps) {
    drop_outside(sums, tile);
    put_half_block(sums, 0, (LOCAL f32 *)planes);
    NO_UNROLL for (int first = 0; first < CHANNELS; first += HALF_BLOCK) {
        int channel = (u32)THREAD / PAIRS;
        BARRIER();
        filter_columns(planes + channel * TILE_ROWS * PAIRS, filters + first + channel, least, tile,
                       GROUP_Y * CHANNELS + first + channel, maps);
        if (first + HALF_BLOCK == CHANNELS) break;
        BARRIER();
        put_half_block(sums, HALF_BLOCK, (LOCAL f32 *)planes);
    }
}
