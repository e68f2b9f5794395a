// Scoring and refining windows; `search.rs` and `windows.rs` explain the formulas.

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

// The scene's size in cells, the number of its windows, and the groups that look for seeds among them.
typedef struct {
    int columns, rows, windows, seekers;
} Scan;

// What the scene makes of a view's bins.
typedef struct {
    f32 gains[BINS];
    int caps[BINS];
} Weights;

// The best window that a group has seen. A score of 0 means none.
typedef struct {
    u32 score, index;
} Leader;

DEVICE int corner_for(Scan scan, int view, int x, int y) { return ((view * (scan.rows + 1) + y) * (scan.columns + 1) + x) * BINS; }
DEVICE int corner(Scan scan, int x, int y) { return corner_for(scan, GROUP_Z, x, y); }

// Running sums along the rows of each integral histogram, or `down` its columns. A thread takes one bin of one line.
KERNEL(256) accumulate(GLOBAL u32 *integral, Scan scan, int down) {
    int place = GLOBAL_THREAD / BINS + 1, length = (down ? scan.rows : scan.columns) + 1;
    int step = down ? (scan.columns + 1) * BINS : BINS;
    GLOBAL u32 *line = integral + (down ? corner(scan, place, 0) : corner(scan, 0, place)) + GLOBAL_THREAD % BINS;
    u32 sum = 0, values[16];
    for (int start = 1; start < length; start += 16) {
        // Loading many before storing any lets the loads overlap.
        UNROLL for (int i = 0; i < 16; i++) values[i] = start + i < length ? line[(start + i) * step] : 0;
        UNROLL for (int i = 0; i < 16; i++) {
            sum += values[i];
            if (start + i < length) line[(start + i) * step] = sum;
        }
    }
}

DEVICE int gain_of(Bin bin, u32 elsewhere, u32 pairs) {
    u64 common = ((u64)elsewhere << SHARE_BITS) / pairs, divisor = bin.share + COMMONNESS * common;
    return divisor ? (int)((u64)bin.weight * bin.share / divisor) : 0;
}

DEVICE int cap_of(Bin bin, int gain, u32 needed) { return (int)(((u64)gain * bin.share >> SHARE_BITS) * needed >> 16); }
DEVICE int area_of(Window window) { return (window.right - window.left) * (window.bottom - window.top); }
DEVICE f32 scale_of(Window window, f32 cell_scale) { return (f32)(0xffffffffu / (u32)area_of(window)) * cell_scale; }
DEVICE int term_of(u32 count, f32 gain, f32 scale) { return (int)((f32)(int)count * gain * scale); }

#define SCENE_PAIRS ((u32)(VIEW.pair_count * CELL * CELL) * (u32)(scan.columns * scan.rows))
// A score for each window, and then the perfect one.
#define SCORES (scores + GROUP_Z * (scan.windows + 1))

// Weighs each bin by how common it is in the scene, with a group for each view.
KERNEL(256) weigh_bins(GLOBAL const u32 *RESTRICT integral, Scan scan, GLOBAL const View *RESTRICT views,
                       GLOBAL Weights *RESTRICT weights, GLOBAL u32 *RESTRICT scores) {
    SHARED u32 scratch[256];
    u32 own = 0, perfect;
    UNROLL for (int part = 0; part < BINS / 256; part++) {
        int i = part * 256 + THREAD;
        Bin bin = ARRAY(Bin, bins)[i];
        int gain = gain_of(bin, integral[corner(scan, scan.columns, scan.rows) + i], SCENE_PAIRS);
        int cap = cap_of(bin, gain, VIEW.needed);
        weights[GROUP_Z].gains[i] = (f32)gain;
        weights[GROUP_Z].caps[i] = cap;
        own += cap;
    }
    group_running_sum(own, scratch, &perfect);
    if (THREAD == 0) SCORES[scan.windows] = perfect;
}

// A team of 32 threads adds a window's terms to `sums`: capped, then uncapped.
DEVICE void add_terms(GLOBAL const u32 *integral, Scan scan, GLOBAL const Weights *weights,
                      f32 cell_scale, Window window, LOCAL u32 *sums) {
    GLOBAL const u32x4 *top_left = (GLOBAL const u32x4 *)(integral + corner(scan, window.left, window.top));
    GLOBAL const u32x4 *top_right = (GLOBAL const u32x4 *)(integral + corner(scan, window.right, window.top));
    GLOBAL const u32x4 *bottom_left = (GLOBAL const u32x4 *)(integral + corner(scan, window.left, window.bottom));
    GLOBAL const u32x4 *bottom_right = (GLOBAL const u32x4 *)(integral + corner(scan, window.right, window.bottom));
    f32 scale = scale_of(window, cell_scale);
    u32 capped = 0, uncapped = 0;
    UNROLL for (int part = 0; part < BINS / 128; part++) {
        int i = part * 32 + THREAD % 32;
        u32x4 a = top_left[i], b = top_right[i], c = bottom_left[i], d = bottom_right[i];
        f32x4 gain = ((GLOBAL const f32x4 *)weights[GROUP_Z].gains)[i];
        i32x4 cap = ((GLOBAL const i32x4 *)weights[GROUP_Z].caps)[i];
        int x = term_of(a.x + d.x - b.x - c.x, gain.x, scale), y = term_of(a.y + d.y - b.y - c.y, gain.y, scale);
        int z = term_of(a.z + d.z - b.z - c.z, gain.z, scale), w = term_of(a.w + d.w - b.w - c.w, gain.w, scale);
        capped += min(x, cap.x) + min(y, cap.y) + min(z, cap.z) + min(w, cap.w);
        uncapped += x + y + z + w;
    }
    add_to(sums, capped);
    add_to(sums + 1, uncapped);
}

DEVICE bool suits(Window window, u32 elongation, Scan scan) {
    int width = window.right - window.left, height = window.bottom - window.top;
    return max(width, height) * 16 <= min(width, height) * (int)elongation || width * height == scan.columns * scan.rows;
}

// A group for each eight windows.
KERNEL(256) score_windows(GLOBAL const u32 *RESTRICT integral, Scan scan, GLOBAL const View *RESTRICT views,
                          GLOBAL const Weights *RESTRICT weights, GLOBAL const Window *RESTRICT windows,
                          GLOBAL u32 *RESTRICT scores) {
    SHARED u32 sums[16];
    int team = THREAD / 32, index = GROUP_X * 8 + team;
    Window window = windows[min(index, scan.windows - 1)];
    if (THREAD < 16) sums[THREAD] = 0;
    BARRIER();
    if (suits(window, VIEW.elongation, scan)) add_terms(integral, scan, weights, VIEW.cell_scale, window, sums + 2 * team);
    BARRIER();
    if (index < scan.windows && THREAD % 32 == 0) SCORES[index] = sums[2 * team];
}

// The best of the threads' leaders, and among equals the first. All threads call it together.
DEVICE Leader best_of(Leader own, LOCAL u32 *best) {
    if (THREAD < 2) best[THREAD] = THREAD ? 0xffffffffu : 0;
    BARRIER();
    if (own.score) atomic_max(best, own.score);
    BARRIER();
    if (own.score && own.score == best[0]) atomic_min(best + 1, own.index);
    BARRIER();
    Leader leader = {best[0], best[0] ? best[1] : 0};
    BARRIER();
    return leader;
}

#define LEADERS(round) (leaders + ((round) * view_count + GROUP_Z) * scan.seekers)

DEVICE Leader seed_among(GLOBAL const Leader *leaders, int count, LOCAL u32 *best) {
    Leader own = {0, 0};
    if (THREAD < count) own = leaders[THREAD];
    return best_of(own, best);
}

DEVICE bool are_one_place(Window a, Window b) {
    int width = min((int)a.right, (int)b.right) - max((int)a.left, (int)b.left);
    int height = min((int)a.bottom, (int)b.bottom) - max((int)a.top, (int)b.top);
    return max(width, 0) * max(height, 0) * 10 > min(area_of(a), area_of(b)) * 3;
}

// One round for each seed, which is the best of that round's leaders. A round first clears the scores around the seed
// of the round before.
KERNEL(256) seek_seed(Scan scan, int view_count, int round, GLOBAL const Window *RESTRICT windows,
                      GLOBAL u32 *RESTRICT scores, GLOBAL Leader *leaders) {
    SHARED u32 best[2];
    Leader last = seed_among(LEADERS(max(round - 1, 0)), round ? scan.seekers : 0, best), own = {0, 0};
    Window seed = windows[last.index];
    for (int i = GLOBAL_THREAD; i < scan.windows; i += 256 * scan.seekers) {
        u32 score = SCORES[i];
        if (last.score && are_one_place(windows[i], seed)) SCORES[i] = score = 0;
        if (score > own.score) {
            own.score = score;
            own.index = i;
        }
    }
    own = best_of(own, best);
    if (THREAD == 0) LEADERS(round)[GROUP_X] = own;
}

// The window with one edge moved by a cell, or else as it was, if that would leave no window inside the scene.
DEVICE Window moved(Window window, int way, Scan scan) {
    int edge = way / 2, change = way % 2 * 2 - 1;
    int left = window.left + (edge == 0) * change, top = window.top + (edge == 1) * change;
    int right = window.right + (edge == 2) * change, bottom = window.bottom + (edge == 3) * change;
    int is_inside = left >= 0 && top >= 0 && right <= scan.columns && bottom <= scan.rows;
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

DEVICE u32 count_in(GLOBAL const u32 *integral, Scan scan, int view, Window window, int bin) {
    GLOBAL const u32 *at = integral + bin;
    return at[corner_for(scan, view, window.left, window.top)] + at[corner_for(scan, view, window.right, window.bottom)] -
           at[corner_for(scan, view, window.right, window.top)] - at[corner_for(scan, view, window.left, window.bottom)];
}

DEVICE Bin sought_bin(GLOBAL const View *views, int view, int bin) {
    return ((GLOBAL const Bin *)((GLOBAL const u32 *)views + views[view].bins))[bin];
}

// A bin's gain, by how common it is outside `whole`.
DEVICE int gain_outside(GLOBAL const u32 *integral, Scan scan, GLOBAL const View *views, int view, Window whole, int bin) {
    u32 elsewhere = integral[corner_for(scan, view, scan.columns, scan.rows) + bin] - count_in(integral, scan, view, whole, bin);
    return gain_of(sought_bin(views, view, bin), elsewhere, (u32)(views[view].pair_count * CELL * CELL) * (u32)(scan.columns * scan.rows));
}

// The score of `part`, against the scene outside `whole`. All threads call it together.
DEVICE Fit rate(GLOBAL const u32 *integral, Scan scan, GLOBAL const View *views, int view, Window whole, Window part,
                LOCAL u32 *scratch) {
    u32 capped = 0, all_caps = 0, score, perfect;
    UNROLL for (int turn = 0; turn < BINS / 256; turn++) {
        int bin = turn * 256 + THREAD, gain = gain_outside(integral, scan, views, view, whole, bin);
        int cap = cap_of(sought_bin(views, view, bin), gain, views[view].needed);
        capped += min(term_of(count_in(integral, scan, view, part, bin), (f32)gain, scale_of(part, views[view].cell_scale)), cap);
        all_caps += cap;
    }
    group_running_sum(capped, scratch, &score);
    group_running_sum(all_caps, scratch, &perfect);
    Fit fit = {part, score, perfect};
    return fit;
}

// A group for each seed, with a team for each way to move it. Turn 0 measures the seed itself.
KERNEL(256) refine(GLOBAL const u32 *RESTRICT integral, Scan scan, GLOBAL const View *RESTRICT views, int view_count,
                   GLOBAL const Weights *RESTRICT weights, GLOBAL const Window *RESTRICT windows,
                   GLOBAL const Leader *RESTRICT leaders, GLOBAL Fit *RESTRICT fits) {
    SHARED u32 sums[16], scratch[256];
    SHARED f32 merits[8];
    if (THREAD < 16) sums[THREAD] = 0;
    Leader seed = seed_among(LEADERS(GROUP_X), scan.seekers, scratch);
    Window window = windows[seed.index];
    f32 best = -1.0f, cell_scale = VIEW.cell_scale;
    int team = THREAD / 32, best_way = seed.score > 0 ? 0 : -1;
    for (int turn = 0; turn <= MAX_MOVES && best_way >= 0; turn++) {
        Window tried = turn ? moved(window, team, scan) : window;
        add_terms(integral, scan, weights, cell_scale, tried, sums + 2 * team);
        BARRIER();
        if (THREAD % 32 == 0) {
            merits[team] = merit_of(sums[2 * team], sums[2 * team + 1], tried);
            sums[2 * team] = sums[2 * team + 1] = 0;
        }
        BARRIER();
        best_way = -1;
        UNROLL for (int way = 0; way < 8; way++)
            if (merits[way] > best) best = merits[way], best_way = way;
        if (turn && best_way >= 0) window = moved(window, best_way, scan);
    }

    Fit fit = rate(integral, scan, views, GROUP_Z, window, window, scratch), none = {{0, 0, 0, 0}, 0, 0};
    if (THREAD == 0) fits[GROUP_Z * GROUPS_X + GROUP_X] = seed.score ? fit : none;
}
