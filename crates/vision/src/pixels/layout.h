// Where the bytes of an 8-bit picture are: a `PixelLayout` of `upload.rs`.
typedef struct {
    i64 start, row_step, pixel_step, channels[4];
    int width, height, is_grey, has_alpha;
} PixelLayout;

