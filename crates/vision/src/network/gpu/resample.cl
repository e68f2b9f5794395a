// Makes a view's copy of the picture: red, green, blue and a spare byte for each pixel.

typedef struct {
    int matrix[6], width, height, border, halves, brightens;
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

// The place within the border that `at` shows, along a side of `side` pixels.
DEVICE int within_border(int at, int side, int border) {
    int place = at - border, length = side - 2 * border;
    return clamp_int(place < 0 ? -1 - place : place >= length ? 2 * length - 1 - place : place, 0, length - 1);
}

KERNEL(256) resample(GLOBAL const u8 *source, PixelLayout layout, Resampling copy, GLOBAL const u8 *curves, GLOBAL u32 *pixels) {
    int x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= copy.width) return;
    int column = within_border(x, copy.width, copy.border), row = within_border(y, copy.height, copy.border);
    int left = copy.matrix[0] * column + copy.matrix[1] * row + copy.matrix[2];
    int top = copy.matrix[3] * column + copy.matrix[4] * row + copy.matrix[5];
    GLOBAL const u8 *first = source + layout.start + top * layout.row_step + left * layout.pixel_step;
    i64 across = left + 1 < layout.width ? layout.pixel_step : 0, down = top + 1 < layout.height ? layout.row_step : 0;
    u32 pixel = 0;
    UNROLL for (int colour = 0; colour < 3; colour++) {
        GLOBAL const u8 *sample = first + layout.channels[colour];
        int level = sample[0];
        if (copy.halves) level = (level + sample[across] + sample[down] + sample[across + down] + 2) >> 2;
        if (copy.brightens) level = curves[256 * colour + level];
        pixel |= level << 8 * colour;
    }
    pixels[copy.first_pixel + y * copy.width + x] = pixel;
}
