// Makes a view's copy of the picture: red, green, blue and a spare byte for each pixel.

typedef struct {
    i64 matrix[6];
    int width, height, brightens, unused;
} Resampling;

KERNEL(256) resample(GLOBAL const u8 *source, PixelLayout layout, Resampling copy, GLOBAL u32 *RESTRICT pixels) {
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
            if (copy.brightens) level = (int)(sqrt((f32)(255 * level)) + 0.5f);
            pixel |= level << 8 * colour;
        }
    }
    pixels[y * copy.width + x] = pixel;
}
