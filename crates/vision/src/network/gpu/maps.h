// Where the network's maps are.
//
// All lie in one buffer, in runs of RUN pixels of one channel. The same pixels of the next channel follow, so a thread
// reaches all channels of a pixel at fixed distances from one address.

// `Task` of `plan.rs`: one unit on one view.
typedef struct {
    // Among the tiles of its launch.
    u32 first_tile;
    u32 view;
    // Of the maps that the convolutions work on.
    int width, height;
    int picture_width, picture_height;
    // Among the pixels of all copies.
    u32 first_pixel;
    // The first runs of the maps that it reads and stores.
    u32 input, coarse_input, full, pooled;
    // Where its pointwise weights start, in blocks. The depthwise ones follow them.
    u32 weights;
} Task;

// The runs in one row of a map.
DEVICE u32 row_runs(int width, int channels) { return ((u32)width + RUN - 1) / RUN * channels; }

// The first channel of pixel (x, y) of the map that starts at run `start`.
DEVICE GLOBAL f32 *pixel_of(GLOBAL f32 *maps, u32 start, int width, int channels, u32 x, u32 y) {
    return maps + x % RUN + (u64)(start + y * row_runs(width, channels) + x / RUN * channels) * RUN;
}
