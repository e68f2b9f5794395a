// The first octave's source, and the extrema of the differences of layers. `cpu/extrema.rs` explains the fit.

DEVICE f32 mix_in(f32 near, f32 far, f32 share) { return near + (far - near) * share; }

// Writes the picture, doubled or as it is, where layer 1 will be. A thread takes one pixel.
KERNEL(256) enlarge(GLOBAL const u8 *RESTRICT picture, Space space, f32 even_share, f32 odd_share, GLOBAL f32 *RESTRICT layers) {
    Octave octave = nth_octave(space, 0);
    int width = space.width >> space.doublings, height = space.height >> space.doublings, x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= width) return;
    GLOBAL f32 *target = layers + octave.layer_step;
    if (!space.doublings) {
        target[y * octave.pitch + x] = (f32)picture[y * width + x];
        return;
    }
    f32 even[3], odd[3];
    UNROLL for (int row = 0; row < 3; row++) {
        GLOBAL const u8 *pixels = picture + clamp_int(y + row - 1, 0, height - 1) * width;
        even[row] = mix_in((f32)pixels[x], (f32)pixels[max(x - 1, 0)], even_share);
        odd[row] = mix_in((f32)pixels[x], (f32)pixels[min(x + 1, width - 1)], odd_share);
    }
    UNROLL for (int row = 0; row < 2; row++) {
        f32x2 pair;
        pair.x = mix_in(even[1], even[2 * row], row ? odd_share : even_share);
        pair.y = mix_in(odd[1], odd[2 * row], row ? odd_share : even_share);
        *(GLOBAL f32x2 *)(target + (2 * y + row) * octave.pitch + 2 * x) = pair;
    }
}

DEVICE GLOBAL const f32 *sample_at(GLOBAL const f32 *layers, Octave octave, int x, int y, int layer) {
    return layers + octave.start + layer * octave.layer_step + y * octave.pitch + x;
}

// The difference of layers at an offset from the sample `at`.
#define NEAR(across, down, coarser)                                                                                    \
    (at[((coarser) + 1) * (i64)octave.layer_step + (down) * octave.pitch + (across)] -                                \
     at[(coarser) * (i64)octave.layer_step + (down) * octave.pitch + (across)])

// Whether a sample that is the extreme of its own column is also that of the columns beside it.
DEVICE int is_extremum(GLOBAL const f32 *at, Octave octave) {
    f32 own = NEAR(0, 0, 0), sign = own > 0.0f ? 1.0f : -1.0f, most = max(sign * NEAR(-1, 0, 0), sign * NEAR(1, 0, 0));
    if (most > fabs(own)) return 0;
    UNROLL for (int i = 0; i < 9; i++) most = max(most, max(sign * NEAR(-1, i % 3 - 1, i / 3 - 1), sign * NEAR(1, i % 3 - 1, i / 3 - 1)));
    return most <= fabs(own);
}

DEVICE f32 dot_three(f32 a, f32 b, f32 c, f32 x, f32 y, f32 z) { return a * x + b * y + c * z; }

// Two extrema may lead to one sample; a bit of `taken` lets only the first list it.
DEVICE void refine(GLOBAL const f32 *layers, Space space, Octave octave, int start_x, int start_y, int layer,
                   GLOBAL u32 *taken, GLOBAL Candidate *candidates, u32 capacity, GLOBAL u32 *counts) {
    int x = start_x, y = start_y;
    NO_UNROLL for (int fit = 0; fit < MAX_FITS; fit++) {
        GLOBAL const f32 *at = sample_at(layers, octave, x, y, layer);
        f32 own = NEAR(0, 0, 0), twice = 2.0f * own;
        f32 dx = (NEAR(1, 0, 0) - NEAR(-1, 0, 0)) * 0.5f, xx = NEAR(1, 0, 0) + NEAR(-1, 0, 0) - twice;
        f32 dy = (NEAR(0, 1, 0) - NEAR(0, -1, 0)) * 0.5f, yy = NEAR(0, 1, 0) + NEAR(0, -1, 0) - twice;
        f32 ds = (NEAR(0, 0, 1) - NEAR(0, 0, -1)) * 0.5f, ss = NEAR(0, 0, 1) + NEAR(0, 0, -1) - twice;
        f32 xy = (NEAR(1, 1, 0) - NEAR(-1, 1, 0) - NEAR(1, -1, 0) + NEAR(-1, -1, 0)) * 0.25f;
        f32 xs = (NEAR(1, 0, 1) - NEAR(-1, 0, 1) - NEAR(1, 0, -1) + NEAR(-1, 0, -1)) * 0.25f;
        f32 ys = (NEAR(0, 1, 1) - NEAR(0, -1, 1) - NEAR(0, 1, -1) + NEAR(0, -1, -1)) * 0.25f;
        f32 a = yy * ss - ys * ys, b = xs * ys - xy * ss, c = xy * ys - xs * yy;
        f32 d = xx * ss - xs * xs, e = xy * xs - xx * ys, f = xx * yy - xy * xy;
        f32 determinant = dot_three(xx, xy, xs, a, b, c), factor = fabs(determinant) > 1e-30f ? -1.0f / determinant : 0.0f;
        f32 across = dot_three(a, b, c, dx, dy, ds) * factor, down = dot_three(b, d, e, dx, dy, ds) * factor;
        f32 coarser = dot_three(c, e, f, dx, dy, ds) * factor;

        if (fabs(across) < 0.5f && fabs(down) < 0.5f && fabs(coarser) < 0.5f) {
            f32 peak = own + dot_three(dx, dy, ds, across, down, coarser) * 0.5f, trace = xx + yy, ratio = space.edge_ratio;
            if (!(f > 0.0f && trace * trace * ratio < (ratio + 1.0f) * (ratio + 1.0f) * f && fabs(peak) >= space.contrast)) return;
            u32 place = octave.first_place + ((u32)(layer - 1) * octave.height + y) * octave.width + x;
            if (atomic_or(&taken[place / 32], 1u << place % 32) >> place % 32 & 1) return;
            f32 spacing = spacing_of(space, octave.index);
            Keypoint keypoint = {((f32)x + across) * spacing, ((f32)y + down) * spacing,
                                 size_at(space, (f32)layer + coarser) * spacing, -1.0f, fabs(peak) * (1.0f / 255.0f),
                                 octave.index - space.doublings, peak > 0.0f ? 1 : -1, layer};
            add_candidate(keypoint, place, candidates, capacity, counts);
            return;
        }
        if (!(fabs(across) < 100.0f && fabs(down) < 100.0f && fabs(coarser) < 100.0f)) return;
        x += round_int(across), y += round_int(down), layer += round_int(coarser);
        if (x < max(BORDER, start_x - MAX_TRAVEL) || x > min(octave.width - BORDER - 1, start_x + MAX_TRAVEL) ||
            y < max(BORDER, start_y - MAX_TRAVEL) || y > min(octave.height - BORDER - 1, start_y + MAX_TRAVEL) ||
            layer < 1 || layer > LAYERS)
            return;
    }
}

// A thread goes down one column of a tile, and notes the samples that are extreme among three rows and three layers.
// Those are few, so the rest of the test reads memory again.
KERNEL(256) find_extrema(GLOBAL const f32 *RESTRICT layers, Space space, GLOBAL u32 *taken,
                         GLOBAL Candidate *RESTRICT candidates, u32 capacity, GLOBAL u32 *counts) {
    int left, top;
    Octave octave = find_tile(space, 0, 256, SEARCH_ROWS, &left, &top);
    int x = left + THREAD;
    if (x < BORDER || x >= octave.width - BORDER) return;
    f32 middle[LAYERS], highs[LAYERS][2], lows[LAYERS][2];
    UNROLL for (int i = 0; i < LAYERS; i++) middle[i] = highs[i][0] = highs[i][1] = lows[i][0] = lows[i][1] = 0.0f;
    u64 noted = 0;
    _Pragma("unroll 5") for (int row = -1; row <= SEARCH_ROWS; row++) {
        GLOBAL const f32 *at = sample_at(layers, octave, x, clamp_int(top + row, 0, octave.height - 1), 0);
        f32 differences[LAYERS + 2];
        UNROLL for (int i = 0; i < LAYERS + 2; i++) differences[i] = NEAR(0, 0, i);
        u32 extremes = 0;
        UNROLL for (int i = 0; i < LAYERS; i++) {
            f32 high = max(max(differences[i], differences[i + 1]), differences[i + 2]), own = middle[i];
            f32 low = min(min(differences[i], differences[i + 1]), differences[i + 2]);
            int is_peak = (own >= max(highs[i][0], high)) & (own > space.faintest);
            int is_pit = (own <= min(lows[i][0], low)) & (own < -space.faintest);
            extremes |= (u32)(is_peak | is_pit) << i;
            highs[i][0] = max(highs[i][1], high), highs[i][1] = high;
            lows[i][0] = min(lows[i][1], low), lows[i][1] = low;
            middle[i] = differences[i + 1];
        }
        int y = top + row - 1;
        if (row >= 1 && y >= BORDER && y < octave.height - BORDER) noted |= (u64)extremes << (row - 1) * LAYERS;
    }
    while (noted) {
        u64 lowest = noted & (0 - noted);
        int bit = count_ones((u32)(lowest - 1)) + count_ones((u32)((lowest - 1) >> 32));
        int y = top + bit / LAYERS, layer = bit % LAYERS + 1;
        noted ^= lowest;
        if (is_extremum(sample_at(layers, octave, x, y, layer), octave))
            refine(layers, space, octave, x, y, layer, taken, candidates, capacity, counts);
    }
}
