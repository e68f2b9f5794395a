// Measurements within boxes that were found; `copies.rs` explains them.

typedef struct {
    u32 view;
    Window whole, part;
} Part;

KERNEL(256) rate_parts(GLOBAL const u32 *RESTRICT integral, Scan scan, GLOBAL const View *RESTRICT views,
                       GLOBAL const Part *RESTRICT parts, GLOBAL Fit *RESTRICT fits) {
    SHARED u32 scratch[256];
    Part part = parts[GROUP_X];
    Fit fit = rate(integral, scan, views, part.view, part.whole, part.part, scratch);
    if (THREAD == 0) fits[GROUP_X] = fit;
}

// The strip that starts `offset` cells along an axis of the window.
DEVICE Window strip_of(Window window, int down, int offset) {
    if (down) window.top += offset, window.bottom = window.top + STRIP;
    else window.left += offset, window.right = window.left + STRIP;
    return window;
}

// A group for each box, strip and axis. It lists what the strip shares with the one at each of `distances`.
KERNEL(256) compare_strips(GLOBAL const u32 *RESTRICT integral, Scan scan, GLOBAL const View *RESTRICT views,
                           GLOBAL const Part *RESTRICT parts, int distances, GLOBAL u32 *RESTRICT shared) {
    SHARED u32 sums[MAX_DISTANCES];
    Part part = parts[GROUP_X];
    Window whole = part.whole;
    int offset = GROUP_Y, down = GROUP_Z, length = down ? whole.bottom - whole.top : whole.right - whole.left;
    int partners = min(distances, length + 1 - STRIP - offset);
    f32 scale = scale_of(whole, views[part.view].cell_scale);
    sums[THREAD] = 0;
    BARRIER();
    for (int bin = THREAD; bin < BINS && partners > 0; bin += 256) {
        f32 gain = (f32)gain_outside(integral, scan, views, part.view, whole, bin);
        int own = term_of(count_in(integral, scan, part.view, strip_of(whole, down, offset), bin), gain, scale);
        for (int distance = 0; distance < partners; distance++) {
            u32 count = count_in(integral, scan, part.view, strip_of(whole, down, offset + distance), bin);
            add_to(sums + distance, min(own, term_of(count, gain, scale)));
        }
    }
    BARRIER();
    if (THREAD < distances) shared[((u64)(GROUP_X * 2 + down) * GROUPS_Y + offset) * distances + THREAD] = sums[THREAD];
}
