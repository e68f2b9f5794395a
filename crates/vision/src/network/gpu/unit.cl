// One unit. This text is compiled once for each NAME, SOURCE and POOLS that the network needs.

KERNEL(UNIT_THREADS) NAME(
#if SOURCE == FROM_STEM
    GLOBAL const u8 *RESTRICT pixels, PixelLayout layout,
#else
    GLOBAL const f32 *RESTRICT map, GLOBAL const f32 *RESTRICT coarse,
#endif
    GLOBAL const f32x4 *RESTRICT weights, Unit unit, GLOBAL f32 *RESTRICT output) {
    SHARED f32x2 tiles[HALF_BLOCK * TILE_ROWS * TILE_COLUMNS / 2];
    SHARED f32x4 mixers[4 * (MAX_INPUT_CHANNELS + 1)], filters[4 * 10];
    f32 sums[THREAD_ROWS][LANES], inputs[THREAD_ROWS];
    load_weights(mixers, weights, unit.pointwise + GROUP_Z * (unit.input_channels + 1), unit.input_channels + 1);
    load_weights(filters, weights, unit.depthwise + GROUP_Z * 10, 10);

#if SOURCE == FROM_STEM
    SHARED f32x4 stem_weights[4 * (STEM_TERMS + 1)];
    load_weights(stem_weights, weights, 0, STEM_TERMS + 1);
    BARRIER();
    f32 first[THREAD_ROWS][LANES];
    stem(first, pixels, layout, stem_weights);
    start_sums(sums, mixers);
    UNROLL for (int channel = 0; channel < LANES; channel++) {
        UNROLL for (int row = 0; row < THREAD_ROWS; row++) inputs[row] = first[row][channel];
        accumulate(sums, inputs, mixers + 4 * (1 + channel));
    }
#else
    // A thread outside the map reads its nearest pixels, and its sums are dropped later.
    int scale = SOURCE == FROM_POOLED ? 2 : 1, pitch = pitch_of(scale * unit.size.width);
    int coarse_pitch = pitch_of(unit.size.width / 2), x = clamp_int(own_column(), 0, unit.size.width - 1);
    u32 plane = pitch * scale * unit.size.height, coarse_plane = coarse_pitch * (unit.size.height / 2);
    u32 places[THREAD_ROWS], coarse_places[THREAD_ROWS];
    UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
        int y = clamp_int(own_row() + row, 0, unit.size.height - 1);
        places[row] = scale * (y * pitch + x);
        coarse_places[row] = y / 2 * coarse_pitch + x / 2;
    }
    BARRIER();
    start_sums(sums, mixers);
    // Several channels are fetched before any is used, so that their waits overlap.
    NO_UNROLL for (int channel = 0; channel < unit.input_channels; channel += FETCHED_TOGETHER) {
        f32 fetched[FETCHED_TOGETHER][THREAD_ROWS];
        UNROLL for (int next = 0; next < FETCHED_TOGETHER; next++) {
            UNROLL for (int row = 0; row < THREAD_ROWS; row++) {
                GLOBAL const f32 *value = map + ((channel + next) * plane + places[row]);
#if SOURCE == FROM_POOLED
                f32x2 upper = *(GLOBAL const f32x2 *)value, lower = *(GLOBAL const f32x2 *)(value + pitch);
                fetched[next][row] = fmax(fmax(upper.x, upper.y), fmax(lower.x, lower.y));
#elif SOURCE == FROM_MERGED
                fetched[next][row] = *value + coarse[(channel + next) * coarse_plane + coarse_places[row]];
#else
                fetched[next][row] = *value;
#endif
            }
        }
        UNROLL for (int next = 0; next < FETCHED_TOGETHER; next++)
            accumulate(sums, fetched[next], mixers + 4 * (1 + channel + next));
    }
#endif
    filter_tile(sums, tiles, filters, unit, POOLS, output);
}

#undef NAME
#undef SOURCE
#undef POOLS
