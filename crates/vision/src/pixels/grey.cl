// Grey from any layout. The weights add up to 2^15, so grey input comes through unchanged.

KERNEL(256) to_grey(GLOBAL const u8 *source, PixelLayout layout, GLOBAL u8 *RESTRICT grey) {
    int x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= layout.width) return;
    GLOBAL const u8 *pixel = source + layout.start + y * layout.row_step + x * layout.pixel_step;
    int sum = 9798 * pixel[layout.channels[0]] + 19235 * pixel[layout.channels[1]] + 3735 * pixel[layout.channels[2]];
    grey[y * layout.width + x] = (sum + 16384) >> 15;
}
