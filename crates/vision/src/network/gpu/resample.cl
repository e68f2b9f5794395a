// Makes a view's copy of the picture: red, green, blue and a spare byte for each pixel.

typedef struct {
    i64 matrix[6];
    int width, height, brightens;
    u32 first_pixel;
} Resampling;

// What each level becomes in a brightened copy. A group takes a colour.
KERNEL(256) plan_brightening(GLOBAL const u8 *pixels, PixelLayout layout, GLOBAL u8 *curves) {
    SHARED u32 counts[256], scratch[256], lowest, highest;
    counts[THREAD] = 0;
    BARRIER();
    i64 offset = GROUP_X == 0 ? layout.channels[0] : GROUP_X == 1 ? layout.channels[1] : layout.channels[2];
    for (int sample = THREAD; sample < LEVEL_SAMPLES * LEVEL_SAMPLES; sample += 256) {
        int x = (2 * (sample % LEVEL_SAMPLES) + 1) * layout.width / (2 * LEVEL_SAMPLES);
        int y = (2 * (sample / LEVEL_SAMPLES) + 1) * layout.height / (2 * LEVEL_SAMPLES);
        atomic_add(&counts[pixels[layout.start + y * layout.row_step + x * layout.pixel_step + offset]], 1);
    }
    BARRIER();
    u32 total, through = group_running_sum(counts[THREAD], scratch, &total), before = through - counts[THREAD];
    if (before <= OUTLIERS && OUTLIERS < through) lowest = THREAD;
    if (before < total - OUTLIERS && total - OUTLIERS <= through) highest = THREAD;
    BARRIER();
    int range = max((int)(highest - lowest), LEAST_RANGE), place = clamp_int(THREAD - (int)lowest, 0, range);
    curves[256 * GROUP_X + THREAD] = (int)(sqrt((f32)(255 * 255 * place / range)) + 0.5f);
}

KERNEL(256) resample(GLOBAL const u8 *source, PixelLayout layout, Resampling copy, GLOBAL const u8 *curves, GLOBAL u32 *pixels) {
    int x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= copy.width) return;
    i64 column = copy.matrix[0] * x + copy.matrix[1] * y + copy.matrix[2];
    i64 line = copy.matrix[3] * x + copy.matrix[4] * y + copy.matrix[5];
    int left = column >> POSITION_BITS, top = line >> POSITION_BITS;
    int across = column >> (POSITION_BITS - 6) & 63, down = line >> (POSITION_BITS - 6) & 63;
    u32 pixel = 0;
    if (left >= -1 && left < layout.width && top >= -1 && top < layout.height) {
        GLOBAL const u8 *upper = source + layout.start + max(top, 0) * layout.row_step;
        GLOBAL const u8 *lower = source + layout.start + min(top + 1, layout.height - 1) * layout.row_step;
        UNROLL for (int colour = 0; colour < 3; colour++) {
            i64 first = max(left, 0) * layout.pixel_step + layout.channels[colour];
            i64 second = min(left + 1, layout.width - 1) * layout.pixel_step + layout.channels[colour];
            int above = (64 - across) * upper[first] + across * upper[second];
            int below = (64 - across) * lower[first] + across * lower[second];
            int level = ((64 - down) * above + down * below + 2048) >> 12;
            if (copy.brightens) level = curves[256 * colour + level];
            pixel |= level << 8 * colour;
        }
    }
    pixels[copy.first_pixel + y * copy.width + x] = pixel;
}
