// One unit. This text is compiled once for each NAME, SOURCE, POOLS and CHANNELS that the network needs.

KERNEL_RESIDENT(UNIT_THREADS, RESIDENT) NAME(
#if SOURCE == FROM_STEM
    GLOBAL const u8 *pixels, PixelLayout first_layout,
#else
    GLOBAL const f32 *map, GLOBAL const f32 *coarse,
#endif
    GLOBAL const f32x4 *RESTRICT weights, GLOBAL const Pane *RESTRICT panes, Unit unit, GLOBAL f32 *RESTRICT output) {
    SHARED f32x2 tiles[HALF_BLOCK * TILE_ROWS * TILE_COLUMNS / 2];
    SHARED f32x4 mixers[4 * (MAX_INPUT_CHANNELS + 1)], filters[4 * 10];
    f32 sums[THREAD_ROWS][LANES];
    int block = GROUP_Y * CHANNELS / LANES, first_lane = GROUP_Y * CHANNELS % LANES;
    load_weights(mixers, weights, unit.pointwise + block * (unit.input_channels + 1), unit.input_channels + 1);
    load_weights(filters, weights, unit.depthwise + block * 10, 10);
    LOCAL const f32x4 *mixer = mixers + first_lane / 4;
    Tile tile = own_tile(panes, unit);

#if SOURCE == FROM_STEM
    SHARED f32x4 stem_weights[4 * (STEM_TERMS + 1)];
    load_weights(stem_weights, weights, 0, STEM_TERMS + 1);
    BARRIER();
    PixelLayout layout = first_layout;
    // Every view but the first is a copy.
    if (tile.pane != panes) {
        layout.width = tile.pane->picture.width;
        layout.height = tile.pane->picture.height;
        layout.start = tile.pane->first_pixel * layout.pixel_step;
        layout.row_step = layout.width * layout.pixel_step;
    }
    f32 first[THREAD_ROWS][LANES], inputs[THREAD_ROWS];
    AWAIT_EARLIER_KERNELS();
    stem(first, pixels, layout, tile, stem_weights);
    start_sums(sums, CHANNELS, mixer);
    UNROLL for (int channel = 0; channel < LANES; channel++) {
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) inputs[row] = first[row][channel];
        accumulate(sums, CHANNELS, inputs, mixer + 4 * (1 + channel));
    }
#else
    Reading in_map = plan_reading(tile, unit.input_channels, SOURCE == FROM_POOLED);
    Reading in_coarse = plan_reading(tile, unit.input_channels, -1);
    f32 fetched[FETCHED_TOGETHER][THREAD_ROWS];
    AWAIT_EARLIER_KERNELS();
    fetch(fetched, 0, SOURCE, map, in_map, coarse, in_coarse);
    BARRIER();
    start_sums(sums, CHANNELS, mixer);
    NO_UNROLL for (int channel = 0; channel < unit.input_channels; channel += FETCHED_TOGETHER) {
        UNROLL for (int next = 0; next < FETCHED_TOGETHER; next++)
            accumulate(sums, CHANNELS, fetched[next], mixer + 4 * (1 + channel + next));
        if (channel + FETCHED_TOGETHER < unit.input_channels)
            fetch(fetched, channel + FETCHED_TOGETHER, SOURCE, map, in_map, coarse, in_coarse);
    }
#endif
    ADMIT_NEXT_KERNEL();
    filter_tile(sums, CHANNELS, tiles, (LOCAL const f32 *)filters + first_lane, unit, tile, POOLS, output);
}
