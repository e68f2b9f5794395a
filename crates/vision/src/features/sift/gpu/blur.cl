// One layer from another, for a Gaussian of RADIUS. A thread blurs a column of a tile downwards in registers; the rows
// then go through local memory to be blurred across.

#define REACH ((RADIUS + 3) / 4 * 4)
#define COLUMNS (256 - 2 * REACH)

typedef struct {
    f32 at[RADIUS + 1];
} Taps;

DEVICE int mirrored(int at, int length) {
    if (at >= 0 && at < length) return at;
    int period = max(2 * length - 2, 1);
    at = max(at, -at) % period;
    return at < length ? at : period - at;
}

#define BLUR(sum, values, centre)                                                                                      \
    sum = values[centre] * taps.at[0];                                                                                 \
    UNROLL for (int far = 1; far <= RADIUS; far++) sum = fma(values[centre - far] + values[centre + far], taps.at[far], sum)

// The last layer that is searched also starts the next octave.
KERNEL(256) blur(GLOBAL f32 *layers, Space space, int first_octave, int from, int to, Taps taps) {
    SHARED f32x4 halfway[TILE_ROWS * 64];
    SHARED u32 row_starts[TILE_ROWS + 2 * RADIUS];
    int left, top;
    Octave octave = find_tile(space, first_octave, COLUMNS, TILE_ROWS, &left, &top);
    if (THREAD < TILE_ROWS + 2 * RADIUS) row_starts[THREAD] = mirrored(top - RADIUS + THREAD, octave.height) * octave.pitch;
    BARRIER();

    if (left + THREAD < octave.width + 2 * REACH + 3) {
        GLOBAL const f32 *source = layers + octave.start + from * octave.layer_step + mirrored(left - REACH + THREAD, octave.width);
        f32 column[TILE_ROWS + 2 * RADIUS], sum;
        UNROLL for (int row = 0; row < TILE_ROWS + 2 * RADIUS; row++) column[row] = source[row_starts[row]];
        UNROLL for (int row = 0; row < TILE_ROWS; row++) {
            BLUR(sum, column, row + RADIUS);
            ((LOCAL f32 *)halfway)[row * 256 + THREAD] = sum;
        }
    }
    BARRIER();

    Octave next = next_octave(space, octave);
    NO_UNROLL for (int quad = THREAD; quad < TILE_ROWS * (COLUMNS / 4); quad += 256) {
        int row = quad / (COLUMNS / 4), first = quad % (COLUMNS / 4), x = left + 4 * first, y = top + row;
        if (x >= octave.width || y >= octave.height) continue;
        f32 values[2 * REACH + 4];
        UNROLL for (int i = 0; i <= REACH / 2; i++) {
            f32x4 four = halfway[row * 64 + first + i];
            values[4 * i] = four.x, values[4 * i + 1] = four.y, values[4 * i + 2] = four.z, values[4 * i + 3] = four.w;
        }
        f32x4 sums;
        BLUR(sums.x, values, REACH);
        BLUR(sums.y, values, REACH + 1);
        BLUR(sums.z, values, REACH + 2);
        BLUR(sums.w, values, REACH + 3);
        *(GLOBAL f32x4 *)(layers + octave.start + to * octave.layer_step + y * octave.pitch + x) = sums;
        if (to == space.layers && next.index < space.octaves && y % 2 == 0 && y / 2 < next.height && x / 2 < next.width) {
            f32x2 even;
            even.x = sums.x, even.y = sums.z;
            *(GLOBAL f32x2 *)(layers + next.start + y / 2 * next.pitch + x / 2) = even;
        }
    }
}
