// Grey from any layout: `steps` are the bytes between rows and pixels, and `channels` where red, green and blue are.
// The weights add up to 2^15, so grey input comes through unchanged.

typedef struct {
    i64 row_step, pixel_step, red, green, blue;
} Layout;

KERNEL(256) to_grey(GLOBAL const u8 *source, Layout layout, int width, GLOBAL u8 *RESTRICT grey) {
    int x = GLOBAL_THREAD, y = GROUP_Y;
    if (x >= width) return;
    GLOBAL const u8 *pixel = source + y * layout.row_step + x * layout.pixel_step;
    grey[y * width + x] = (9798 * pixel[layout.red] + 19235 * pixel[layout.green] + 3735 * pixel[layout.blue] + 16384) >> 15;
}
