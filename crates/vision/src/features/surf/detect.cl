// SURF's blobs. A group takes one tile of one layer and finds its peaks within the layer. Only around those does it
// evaluate the layers above and below, so no response ever reaches global memory.

#define TILE 30
#define PEAKS_PER_ROUND 28

typedef struct {
    int step, margin, third, band_start, band_end, first_square, second_square;
    f32 lobe_weight, square_weight;
} Filter;

DEVICE Filter make_filter(int octave, int layer) {
    Filter filter;
    u32 size = (9 + 6 * layer) << octave;
    filter.step = 1 << octave;
    filter.margin = 4 + 3 * layer;
    filter.third = size / 3;
    filter.band_start = (4 * size + 9) / 18;
    filter.band_end = (14 * size + 9) / 18;
    filter.first_square = (2 * size + 9) / 18;
    filter.second_square = (10 * size + 9) / 18;
    filter.lobe_weight = 1.0f / (f32)(filter.third * (filter.band_end - filter.band_start));
    filter.square_weight = 1.0f / (f32)(filter.third * filter.third);
    return filter;
}

DEVICE GLOBAL const u32 *corner_of(GLOBAL const u32 *sums, int stride, Filter filter, int x, int y) {
    return sums + ((y - filter.margin) * stride + x - filter.margin) * filter.step;
}

// The second derivative in the direction in which entries are `along` apart.
DEVICE int lobes(GLOBAL const u32 *RESTRICT corner, Filter filter, int along, int across) {
    GLOBAL const u32 *start = corner + filter.band_start * across, *end = corner + filter.band_end * across;
    int lobe = filter.third * along;
    return (int)(end[3 * lobe] - start[3 * lobe] - end[0] + start[0] -
                 3 * (end[2 * lobe] - start[2 * lobe] - end[lobe] + start[lobe]));
}

DEVICE u32 squares(GLOBAL const u32 *RESTRICT row, Filter filter) {
    return row[filter.first_square + filter.third] - row[filter.first_square] -
           row[filter.second_square + filter.third] + row[filter.second_square];
}

// The determinant; or, if that is surely no more than `enough`, some number no more than `enough`.
DEVICE f32 respond(GLOBAL const u32 *RESTRICT corner, int stride, Filter filter, f32 enough) {
    f32 xx = (f32)lobes(corner, filter, 1, stride) * filter.lobe_weight;
    f32 yy = (f32)lobes(corner, filter, stride, 1) * filter.lobe_weight;
    if (xx * yy <= enough) return xx * yy;
    GLOBAL const u32 *first = corner + filter.first_square * stride, *second = corner + filter.second_square * stride;
    int down = filter.third * stride;
    u32 sum = squares(first + down, filter) - squares(first, filter) - squares(second + down, filter) + squares(second, filter);
    f32 xy = (f32)(int)sum * filter.square_weight;
    return xx * yy - 0.81f * xy * xy;
}

// Whether the centre of the 3x3x3 cube is its highest value, with the quadric's top within one sample of it.
DEVICE int summit(LOCAL const f32 *cube, f32 *offset) {
    LOCAL const f32 *below = cube, *own = cube + 9, *above = cube + 18;
    f32 centre = own[4];
    int rivals = 0;
    for (int i = 0; i < 27; i++) rivals += cube[i] >= centre;
    if (rivals > 1) return 0;
    f32 x = (own[3] - own[5]) * 0.5f, y = (own[1] - own[7]) * 0.5f, s = (below[4] - above[4]) * 0.5f;
    f32 xx = own[3] - 2.0f * centre + own[5];
    f32 yy = own[1] - 2.0f * centre + own[7];
    f32 ss = below[4] - 2.0f * centre + above[4];
    f32 xy = (own[8] - own[6] - own[2] + own[0]) * 0.25f;
    f32 xs = (above[5] - above[3] - below[5] + below[3]) * 0.25f;
    f32 ys = (above[7] - above[1] - below[7] + below[1]) * 0.25f;
    f32 a = yy * ss - ys * ys, b = xs * ys - xy * ss, c = xy * ys - xs * yy;
    f32 d = xx * ss - xs * xs, e = xy * xs - xx * ys, f = xx * yy - xy * xy;
    f32 determinant = xx * a + xy * b + xs * c;
    offset[0] = (a * x + b * y + c * s) / determinant;
    offset[1] = (b * x + d * y + e * s) / determinant;
    offset[2] = (c * x + e * y + f * s) / determinant;
    return fabs(offset[0]) <= 1.0f && fabs(offset[1]) <= 1.0f && fabs(offset[2]) <= 1.0f;
}

KERNEL(256) find_blobs(GLOBAL const u32 *RESTRICT sums, int stride, GLOBAL const Level *RESTRICT levels, int level_count,
                       f32 threshold, GLOBAL Candidate *candidates, u32 capacity, GLOBAL u32 *counts) {
    SHARED f32 responses[32 * 32];
    SHARED u16 peaks[TILE * TILE / 4];
    SHARED int peak_count;
    Level level = level_of_group(levels, level_count);
    int tile = GROUP_X - level.first_tile;
    int left = tile % level.tiles_across * TILE - 1, top = tile / level.tiles_across * TILE - 1;
    Filter filter = make_filter(level.octave, level.layer + 1);
    // Where the next larger filter fits.
    int margin = filter.margin + 3, right = level.columns - margin, bottom = level.rows - margin;

    if (THREAD == 0) peak_count = 0;
    for (int at = THREAD; at < 32 * 32; at += 256) {
        int x = left + at % 32, y = top + at / 32, fits = x >= margin && x < right && y >= margin && y < bottom;
        responses[at] = fits ? respond(corner_of(sums, stride, filter, x, y), stride, filter, threshold) : 1e30f;
    }
    BARRIER();
    for (int at = THREAD + 32; at < 31 * 32; at += 256) {
        f32 centre = responses[at];
        if (at % 32 == 0 || at % 32 == 31 || !(centre > threshold) || centre == 1e30f) continue;
        f32 rival = max(responses[at - 1], responses[at + 1]);
        UNROLL for (int i = -1; i <= 1; i++) rival = max(rival, max(responses[at - 32 + i], responses[at + 32 + i]));
        if (centre > rival) peaks[atomic_add(&peak_count, 1)] = at;
    }
    BARRIER();

    // From here on, `responses` holds the cubes around one round's peaks.
    int count = peak_count;
    for (int first = 0; first < count; first += PEAKS_PER_ROUND) {
        int in_round = min(count - first, PEAKS_PER_ROUND);
        for (int task = THREAD; task < 27 * in_round; task += 256) {
            int at = peaks[first + task / 27], x = left + at % 32 + task % 3 - 1, y = top + at / 32 + task / 3 % 3 - 1;
            Filter neighbour = make_filter(level.octave, level.layer + task / 9 % 3);
            responses[task] = respond(corner_of(sums, stride, neighbour, x, y), stride, neighbour, -1e30f);
        }
        BARRIER();
        f32 offset[3];
        if (THREAD < in_round && summit(responses + 27 * THREAD, offset)) {
            int at = peaks[first + THREAD], x = left + at % 32, y = top + at / 32;
            f32 step = (f32)filter.step;
            Keypoint keypoint;
            keypoint.x = (f32)x * step + (step - 1.0f) * 0.5f + offset[0] * step;
            keypoint.y = (f32)y * step + (step - 1.0f) * 0.5f + offset[1] * step;
            keypoint.size = rint((f32)(3 * filter.third) + offset[2] * (6.0f * step));
            keypoint.angle = -1.0f;
            keypoint.response = responses[27 * THREAD + 13];
            keypoint.octave = level.octave;
            keypoint.layer = -1;
            keypoint.laplacian = lobes(corner_of(sums, stride, filter, x, y), filter, 1, stride) > 0 ? 1 : -1;
            add_candidate(keypoint, level.first_place + (u32)(y * level.columns + x), candidates, capacity, counts);
        }
        BARRIER();
    }
}
