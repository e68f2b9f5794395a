// Packs a picture with alpha, of any layout, into RGBA.

KERNEL(256) copy_rgba(GLOBAL const u8 *source, PixelLayout layout, GLOBAL u8 *RESTRICT packed) {
    int x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= layout.width) return;
    GLOBAL const u8 *pixel = source + layout.start + y * layout.row_step + x * layout.pixel_step;
    UNROLL for (int channel = 0; channel < 4; channel++) packed[4 * (y * layout.width + x) + channel] = pixel[layout.channels[channel]];
}
