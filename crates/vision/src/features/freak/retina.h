// FREAK's sampling pattern. Its Rust twin explains the tables.

typedef struct {
    f32 centres[256][2][48], half_sides[48], least_sizes[64], radii[64], margins[64];
    int gradients[45][4];
    u8 compared[2][512];
} Retina;

DEVICE int scale_of(GLOBAL const Retina *RESTRICT retina, f32 size) {
    int scale = 0;
    UNROLL for (int leap = 32; leap > 0; leap >>= 1) scale += retina->least_sizes[scale + leap] <= size ? leap : 0;
    return scale;
}

DEVICE int crosses_border(GLOBAL const Retina *RESTRICT retina, Keypoint keypoint, int width, int height) {
    f32 x = keypoint.x, y = keypoint.y, margin = retina->margins[scale_of(retina, keypoint.size)];
    return x <= margin || y <= margin || x >= (f32)width - margin || y >= (f32)height - margin;
}
