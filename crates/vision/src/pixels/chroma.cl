// Half-size chroma, as `chroma.rs` makes it. A thread writes one entry.

typedef struct {
    u32 starts[2], row_step, shifts[2], corner[2];
    int is_deep, max_sample, gain;
} ChromaPlanes;

KERNEL(256) chroma_of_planes(GLOBAL const u8 *RESTRICT bytes, ChromaPlanes planes, u32 width, GLOBAL u8 *RESTRICT entries) {
    u32 x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= width) return;
    u32 at = ((planes.corner[1] + 2 * y) >> planes.shifts[1]) * planes.row_step + ((planes.corner[0] + 2 * x) >> planes.shifts[0]);
    UNROLL for (int c = 0; c < 2; c++) {
        u32 index = planes.starts[c] + at;
        int level = planes.is_deep ? min((int)((GLOBAL const u16 *)bytes)[index], planes.max_sample) : bytes[index];
        int tint = ((level - (planes.max_sample / 2 + 1)) * planes.gain + 32768) >> 16;
        entries[2 * (y * width + x) + c] = clamp_int(tint + 128, 0, 255);
    }
}

KERNEL(256) chroma_of_pixels(GLOBAL const u8 *source, PixelLayout layout, u32 width, GLOBAL u8 *RESTRICT entries) {
    int x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= width) return;
    GLOBAL const u8 *pixel = source + layout.start + 2 * y * layout.row_step + 2 * x * layout.pixel_step;
    int red = pixel[layout.channels[0]], green = pixel[layout.channels[1]], blue = pixel[layout.channels[2]];
    entries[2 * (y * width + x)] = (128 * blue - 43 * red - 85 * green + 32895) >> 8;
    entries[2 * (y * width + x) + 1] = (128 * red - 107 * green - 21 * blue + 32895) >> 8;
}
