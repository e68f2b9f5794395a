// One unit. This text is compiled once for each `Variant` of `programs.rs` that the network needs.
//
// A group takes one tile of one block of 16 output channels, or of half a block. Each thread first computes the pointwise
// convolution of a few pixels, one above the other, in registers. The tile's outer pixels only feed the filter.

// `Step` of `mod.rs`.
typedef struct {
    int first_task, last_task, input_channels;
    f32 floor;
} Step;

KERNEL_RESIDENT(UNIT_THREADS, RESIDENT)
NAME(GLOBAL f32 *maps, GLOBAL const f32x4 *RESTRICT weights, GLOBAL const Task *RESTRICT tasks, Step step,
     GLOBAL const u8 *pixels, PixelLayout first_layout) {
    enum { MOST_MIXERS = 1 + (READS_PICTURE ? LANES : MAX_INPUT_CHANNELS), FILTERS = 1 + FILTER_TERMS };
    // The planes that the filter reads. Before that, the patch of the picture.
    SHARED f32x2 planes[READS_PICTURE ? PATCH_ROWS * PATCH_STRIDE : HALF_BLOCK * TILE_ROWS * PAIRS];
    SHARED f32x4 mixers[4 * MOST_MIXERS], filters[4 * FILTERS];
    f32 sums[THREAD_ROWS][LANES];
    Tile tile = own_tile(tasks, step.first_task, step.last_task);
    u32 block = (u32)GROUP_Y * CHANNELS / LANES, blocks = (u32)GROUPS_Y * CHANNELS / LANES;
    u32 first_lane = (u32)GROUP_Y * CHANNELS % LANES, terms = 1 + step.input_channels;
    load_weights(mixers, weights, tile.task->weights + block * terms, terms, MOST_MIXERS);
    load_weights(filters, weights, tile.task->weights + blocks * terms + block * FILTERS, FILTERS, FILTERS);
    LOCAL const f32x4 *mixer = mixers + first_lane / 4;

#if READS_PICTURE
    SHARED f32x4 stem_weights[4 * (1 + STEM_TERMS)];
    load_weights(stem_weights, weights, 0, 1 + STEM_TERMS, 1 + STEM_TERMS);
    AWAIT_EARLIER_KERNELS();
    load_patch((LOCAL f32 *)planes, pixels, layout_of(tile.task, first_layout), tile);
    BARRIER();
    f32 first[THREAD_ROWS][LANES], inputs[THREAD_ROWS];
    stem(first, planes, stem_weights);
    start_sums(sums, CHANNELS, mixer);
    UNROLL for (int channel = 0; channel < LANES; channel++) {
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) inputs[row] = first[row][channel];
        accumulate(sums, CHANNELS, inputs, mixer + 4 * (1 + channel));
    }
    BARRIER();
#else
    Reading reading = start_reading(maps, tile, step.input_channels);
    f32 fetched[2][FETCHED_TOGETHER][THREAD_ROWS];
    AWAIT_EARLIER_KERNELS();
    fetch(fetched[0], &reading);
    BARRIER();
    start_sums(sums, CHANNELS, mixer);
    NO_UNROLL for (int channel = 0; channel < step.input_channels; channel += 2 * FETCHED_TOGETHER) {
        fetch(fetched[1], &reading);
        accumulate_fetched(sums, fetched[0], mixer + 4 * (1 + channel));
        if (channel + 2 * FETCHED_TOGETHER < step.input_channels) fetch(fetched[0], &reading);
        accumulate_fetched(sums, fetched[1], mixer + 4 * (1 + channel + FETCHED_TOGETHER));
    }
#endif
    ADMIT_NEXT_KERNEL();
    filter_tile(sums, planes, (LOCAL const f32 *)filters + first_lane, step.floor, tile, maps);
}
