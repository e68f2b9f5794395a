// Warping. The struct is explained in placement.rs, and each function has a twin in Rust.

typedef struct {
    f32 map[9], edges[4][3];
    int bounds[4], samples;
} Placement;

#define FULL (255 << 8)

DEVICE f32 at_least(f32 value, f32 limit) { return value > limit ? value : limit; }
DEVICE f32 at_most(f32 value, f32 limit) { return value < limit ? value : limit; }

DEVICE void cubic(int t, int *weights) {
    weights[0] = (((256 - t) * t - 16384) * t + 2048) >> 12;
    weights[2] = (((512 - 3 * t) * t + 16384) * t + 2048) >> 12;
    weights[3] = ((t - 128) * t * t + 2048) >> 12;
    weights[1] = 1024 - weights[0] - weights[2] - weights[3];
}

DEVICE void sample(GLOBAL const u8 *bytes, const PixelLayout *layout, const f32 *point, int *colour) {
    int x = (int)(at_most(at_least(point[0], 0.0f), (f32)(layout->width - 1)) * 128.0f + 0.5f);
    int y = (int)(at_most(at_least(point[1], 0.0f), (f32)(layout->height - 1)) * 128.0f + 0.5f);
    int across[4], down[4], sums[4] = {2048, 2048, 2048, 2048};
    cubic(x & 127, across);
    cubic(y & 127, down);
    UNROLL for (int tap = 0; tap < 16; tap++) {
        int column = clamp_int((x >> 7) + tap % 4 - 1, 0, layout->width - 1);
        int row = clamp_int((y >> 7) + tap / 4 - 1, 0, layout->height - 1);
        GLOBAL const u8 *pixel = bytes + layout->start + row * layout->row_step + column * layout->pixel_step;
        UNROLL for (int c = 0; c < 4; c++) sums[c] += across[tap % 4] * down[tap / 4] * pixel[layout->channels[c]];
    }
    UNROLL for (int c = 0; c < 4; c++) colour[c] = clamp_int(sums[c] >> 12, 0, FULL);
    if (!layout->has_alpha) colour[3] = FULL;
}

DEVICE void locate(const Placement *placement, f32 x, f32 y, f32 *point) {
    const f32 *map = placement->map;
    f32 scale = 1.0f / at_least(map[6] * x + (map[7] * y + map[8]), 1e-12f);
    point[0] = (map[0] * x + (map[1] * y + map[2])) * scale;
    point[1] = (map[3] * x + (map[4] * y + map[5])) * scale;
}

DEVICE void sample_pixel(GLOBAL const u8 *bytes, const PixelLayout *layout, const Placement *placement, f32 x, f32 y,
                         int *colour) {
    int count = placement->samples, sums[4] = {0, 0, 0, 0};
    NO_UNROLL for (int i = 0; i < count * count; i++) {
        f32 dx = ((f32)(i % count) + 0.5f) / (f32)count - 0.5f, dy = ((f32)(i / count) + 0.5f) / (f32)count - 0.5f;
        f32 point[2];
        locate(placement, x + dx, y + dy, point);
        sample(bytes, layout, point, colour);
        UNROLL for (int c = 0; c < 4; c++) sums[c] += colour[c];
    }
    UNROLL for (int c = 0; c < 4; c++) colour[c] = sums[c] / (count * count);
}

DEVICE f32 coverage(const Placement *placement, f32 x, f32 y) {
    f32 inside = 0.5f;
    UNROLL for (int i = 0; i < 4; i++) {
        const f32 *edge = placement->edges[i];
        inside = at_most(edge[0] * x + (edge[1] * y + edge[2]), inside);
    }
    return at_least(inside + 0.5f, 0.0f);
}

DEVICE void mix_into(GLOBAL u8 *old, int value, int opacity) {
    *old = (value * opacity + (opacity < 256 ? (*old << 8) * (256 - opacity) : 0) + 32768) >> 16;
}

DEVICE void paint(GLOBAL u8 *canvas, const PixelLayout *layout, int x, int y, const int *colour, int opacity) {
    GLOBAL u8 *pixel = canvas + layout->start + y * layout->row_step + x * layout->pixel_step;
    if (layout->is_grey) {
        mix_into(pixel, (9798 * colour[0] + 19235 * colour[1] + 3735 * colour[2]) >> 15, opacity);
        return;
    }
    int share = opacity;
    if (layout->has_alpha) {
        share = opacity * 255 * 256 / max(opacity * 255 + pixel[3] * (256 - opacity), 1);
        mix_into(pixel + 3, FULL, opacity);
    }
    UNROLL for (int c = 0; c < 3; c++) mix_into(pixel + layout->channels[c], colour[c], share);
}

// `target` is the part of `canvas` that holds the placement's bounds.
KERNEL(128) draw(GLOBAL const u8 *RESTRICT bytes, PixelLayout picture, Placement placement, GLOBAL u8 *RESTRICT canvas,
                 PixelLayout target) {
    int column = GLOBAL_THREAD, row = GROUP_Y, colour[4];
    if (column >= target.width) return;
    f32 x = (f32)(placement.bounds[0] + column), y = (f32)(placement.bounds[1] + row);
    f32 covered = coverage(&placement, x, y);
    if (covered <= 0.0f) return;
    sample_pixel(bytes, &picture, &placement, x, y, colour);
    paint(canvas, &target, column, row, colour, (int)(covered * (f32)colour[3] * (1.0f / 255.0f) + 0.5f));
}
