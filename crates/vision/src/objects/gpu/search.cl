// Scoring and refining windows; `search.rs` explains the formulas.

typedef struct {
    u16 left, top, right, bottom;
} Window;

typedef struct {
    Window window;
    u32 score, perfect;
} Fit;

typedef struct {
    u32 weight, share;
} Bin;

// The scene's size in cells, and what `Target` says of the view.
typedef struct {
    int columns, rows, bins;
    u32 pairs_in_scene, needed;
    f32 cell_scale;
} Search;

// Running sums along lines of `length` histograms, which are `step` apart. A thread takes one bin of one line.
KERNEL(256) accumulate(GLOBAL u32 *integral, int bins, int lines, int line_step, int length, int step) {
    int index = GLOBAL_THREAD;
    if (index >= bins * lines) return;
    GLOBAL u32 *line = integral + index / bins * line_step + index % bins;
    u32 sum = 0, values[8];
    for (int start = 1; start < length; start += 8) {
        // Loading eight before storing any lets the loads overlap.
        UNROLL for (int i = 0; i < 8; i++) values[i] = start + i < length ? line[(start + i) * step] : 0;
        UNROLL for (int i = 0; i < 8; i++) {
            sum += values[i];
            if (start + i < length) line[(start + i) * step] = sum;
        }
    }
}

DEVICE int corner(Search search, int x, int y) { return (y * (search.columns + 1) + x) * search.bins; }

DEVICE int gain_of(Bin bin, u32 elsewhere, Search search) {
    u64 common = ((u64)elsewhere << SHARE_BITS) / search.pairs_in_scene, divisor = bin.share + COMMONNESS * common;
    return divisor ? (int)((u64)bin.weight * bin.share / divisor) : 0;
}

DEVICE int cap_of(Bin bin, int gain, Search search) {
    return (int)(((u64)gain * bin.share >> SHARE_BITS) * search.needed >> 16);
}

DEVICE int area_of(Window window) { return (window.right - window.left) * (window.bottom - window.top); }
DEVICE f32 scale_of(Window window, Search search) { return (f32)(0xffffffffu / (u32)area_of(window)) * search.cell_scale; }
DEVICE int term_of(u32 count, f32 gain, f32 scale) { return (int)((f32)(int)count * gain * scale); }

// Weighs each bin by how common it is in the scene, in one group. `scores[windows]` gets the perfect score.
KERNEL(256) weigh_bins(GLOBAL const u32 *RESTRICT integral, Search search, GLOBAL const Bin *RESTRICT bins,
                       GLOBAL f32 *RESTRICT gains, GLOBAL int *RESTRICT caps, int windows, GLOBAL u32 *RESTRICT scores) {
    SHARED u32 scratch[256];
    u32 own = 0, perfect;
    for (int i = THREAD; i < search.bins; i += 256) {
        int gain = gain_of(bins[i], integral[corner(search, search.columns, search.rows) + i], search);
        int cap = cap_of(bins[i], gain, search);
        gains[i] = (f32)gain;
        caps[i] = cap;
        own += cap;
    }
    group_running_sum(own, scratch, &perfect);
    if (THREAD == 0) scores[windows] = perfect;
}

// A team of 32 threads adds a window's terms to `sums`: capped, then uncapped.
DEVICE void add_terms(GLOBAL const u32x4 *RESTRICT integral, Search search, GLOBAL const f32x4 *RESTRICT gains,
                      GLOBAL const i32x4 *RESTRICT caps, Window window, LOCAL u32 *sums) {
    GLOBAL const u32x4 *top_left = integral + corner(search, window.left, window.top) / 4;
    GLOBAL const u32x4 *top_right = integral + corner(search, window.right, window.top) / 4;
    GLOBAL const u32x4 *bottom_left = integral + corner(search, window.left, window.bottom) / 4;
    GLOBAL const u32x4 *bottom_right = integral + corner(search, window.right, window.bottom) / 4;
    f32 scale = scale_of(window, search);
    u32 capped = 0, uncapped = 0;
    _Pragma("unroll 4") for (int i = THREAD % 32; i < search.bins / 4; i += 32) {
        u32x4 a = top_left[i], b = top_right[i], c = bottom_left[i], d = bottom_right[i];
        f32x4 gain = gains[i];
        i32x4 cap = caps[i];
        int x = term_of(a.x + d.x - b.x - c.x, gain.x, scale), y = term_of(a.y + d.y - b.y - c.y, gain.y, scale);
        int z = term_of(a.z + d.z - b.z - c.z, gain.z, scale), w = term_of(a.w + d.w - b.w - c.w, gain.w, scale);
        capped += min(x, cap.x) + min(y, cap.y) + min(z, cap.z) + min(w, cap.w);
        uncapped += x + y + z + w;
    }
    atomic_add(sums, capped);
    atomic_add(sums + 1, uncapped);
}

// A group for each eight windows.
KERNEL(256) score_windows(GLOBAL const u32x4 *RESTRICT integral, Search search, GLOBAL const f32x4 *RESTRICT gains,
                          GLOBAL const i32x4 *RESTRICT caps, GLOBAL const Window *RESTRICT windows, int count,
                          GLOBAL u32 *RESTRICT scores) {
    SHARED u32 sums[16];
    int team = THREAD / 32, index = GROUP_X * 8 + team;
    if (THREAD < 16) sums[THREAD] = 0;
    BARRIER();
    if (index < count) add_terms(integral, search, gains, caps, windows[index], sums + 2 * team);
    BARRIER();
    if (index < count && THREAD % 32 == 0) scores[index] = sums[2 * team];
}

// The window with one edge moved by a cell, or else as it was, if that would leave no window inside the scene.
DEVICE Window moved(Window window, int way, Search search) {
    int edge = way / 2, change = way % 2 * 2 - 1;
    int left = window.left + (edge == 0) * change, top = window.top + (edge == 1) * change;
    int right = window.right + (edge == 2) * change, bottom = window.bottom + (edge == 3) * change;
    int is_inside = left >= 0 && top >= 0 && right <= search.columns && bottom <= search.rows;
    if (is_inside && min(right - left, bottom - top) >= MIN_SIDE && (right - left) * (bottom - top) >= MIN_AREA) {
        window.left = left;
        window.top = top;
        window.right = right;
        window.bottom = bottom;
    }
    return window;
}

DEVICE f32 merit_of(int score, int uncapped, Window window) {
    f32 scaled = (f32)score * (1.0f / 16777216.0f);
    return (scaled * scaled) * (scaled * scaled) * ((f32)uncapped * (f32)area_of(window));
}

// A group for each seed, with a team for each way to move it. Turn 0 measures the seed itself.
KERNEL(256) refine(GLOBAL const u32 *RESTRICT integral, Search search, GLOBAL const Bin *RESTRICT bins,
                   GLOBAL const f32x4 *RESTRICT gains, GLOBAL const i32x4 *RESTRICT caps,
                   GLOBAL const Window *RESTRICT seeds, GLOBAL Fit *RESTRICT fits) {
    SHARED u32 sums[16], scratch[256];
    Window window = seeds[GROUP_X];
    f32 best = -1.0f;
    int team = THREAD / 32, has_improved = 1;
    for (int turn = 0; turn <= MAX_MOVES && has_improved; turn++) {
        Window start = window;
        if (THREAD < 16) sums[THREAD] = 0;
        BARRIER();
        add_terms((GLOBAL const u32x4 *)integral, search, gains, caps, turn ? moved(start, team, search) : start, sums + 2 * team);
        BARRIER();
        has_improved = 0;
        for (int way = 0; way < 8; way++) {
            Window next = turn ? moved(start, way, search) : start;
            f32 merit = merit_of(sums[2 * way], sums[2 * way + 1], next);
            if (merit > best) {
                best = merit;
                window = next;
                has_improved = 1;
            }
        }
        BARRIER();
    }

    u32 capped = 0, all_caps = 0, score, perfect;
    for (int i = THREAD; i < search.bins; i += 256) {
        GLOBAL const u32 *bin = integral + i;
        u32 count = bin[corner(search, window.left, window.top)] + bin[corner(search, window.right, window.bottom)] -
                    bin[corner(search, window.right, window.top)] - bin[corner(search, window.left, window.bottom)];
        int gain = gain_of(bins[i], bin[corner(search, search.columns, search.rows)] - count, search);
        int cap = cap_of(bins[i], gain, search);
        capped += min(term_of(count, (f32)gain, scale_of(window, search)), cap);
        all_caps += cap;
    }
    group_running_sum(capped, scratch, &score);
    group_running_sum(all_caps, scratch, &perfect);
    if (THREAD == 0) {
        fits[GROUP_X].window = window;
        fits[GROUP_X].score = score;
        fits[GROUP_X].perfect = perfect;
    }
}
