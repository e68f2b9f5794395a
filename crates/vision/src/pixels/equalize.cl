// Histogram equalisation in place. Groups stride over the picture.

KERNEL(256) count_levels(GLOBAL const u8 *RESTRICT grey, u32 pixels, GLOBAL u32 *histogram) {
    SHARED u32 counts[256];
    counts[THREAD] = 0;
    BARRIER();
    for (u32 i = GLOBAL_THREAD; i < pixels; i += GROUPS_X * 256) atomic_add(&counts[grey[i]], 1u);
    BARRIER();
    if (counts[THREAD]) atomic_add(&histogram[THREAD], counts[THREAD]);
}

KERNEL(256) spread_levels(GLOBAL u8 *grey, u32 pixels, GLOBAL const u32 *RESTRICT histogram) {
    SHARED u32 levels[256];
    SHARED u32 darkest_count;
    u32 total, count = histogram[THREAD], up_to_here = group_running_sum(count, levels, &total);
    if (count > 0 && count == up_to_here) darkest_count = count;
    BARRIER();
    f32 spread = (f32)(i32)(up_to_here - darkest_count) * (255.0f / (f32)max(pixels - darkest_count, 1u));
    levels[THREAD] = darkest_count == pixels ? THREAD : (int)rint(fmin(fmax(spread, 0.0f), 255.0f));
    BARRIER();
    for (u32 i = GLOBAL_THREAD; i < pixels; i += GROUPS_X * 256) grey[i] = levels[grey[i]];
}
