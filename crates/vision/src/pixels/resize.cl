// From `first_tap` on, `taps` has the columns' taps, then the rows'.
KERNEL(256) resize(GLOBAL const u8 *RESTRICT grey, int width, GLOBAL const u32 *RESTRICT taps, u32 first_tap,
                   int new_width, GLOBAL u8 *RESTRICT resized) {
    int x = GLOBAL_THREAD, y = GROUP_Y;
    taps += first_tap;
    if (x < new_width) resized[y * new_width + x] = sample_bilinear(grey, width, taps[x], taps[new_width + y]);
}
