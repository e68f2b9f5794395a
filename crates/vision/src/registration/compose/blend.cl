// Blending, after compose.cl. A group draws a cell. The structs are explained in cells.rs, and each function has a twin
// in cpu/blend.rs or cpu/deep.rs.

typedef struct {
    f32 corners[4][8];
    int picture, samples, role;
} Piece;

typedef struct {
    PixelLayout layout;
    int is_deep, full;
} Layer;

// Where the parts of a corner start.
#define DEPTH 2
#define CLAIM 3
#define GAINS 4

DEVICE void sample_deep(GLOBAL const u8 *bytes, const Layer *layer, const f32 *point, int *colour) {
    const PixelLayout *layout = &layer->layout;
    int x = (int)(at_most(at_least(point[0], 0.0f), (f32)(layout->width - 1)) * 128.0f + 0.5f);
    int y = (int)(at_most(at_least(point[1], 0.0f), (f32)(layout->height - 1)) * 128.0f + 0.5f);
    int across[4], down[4], sums[4] = {8192, 8192, 8192, 8192};
    cubic(x & 127, across);
    cubic(y & 127, down);
    UNROLL for (int i = 0; i < 4; i++) {
        int row = clamp_int((y >> 7) + i - 1, 0, layout->height - 1), line[4] = {32, 32, 32, 32};
        UNROLL for (int j = 0; j < 4; j++) {
            int column = clamp_int((x >> 7) + j - 1, 0, layout->width - 1);
            GLOBAL const u8 *pixel = bytes + layout->start + row * layout->row_step + column * layout->pixel_step;
            UNROLL for (int c = 0; c < 4; c++)
                line[c] += across[j] * (pixel[layout->channels[c]] | pixel[layout->channels[c] + 1] << 8);
        }
        UNROLL for (int c = 0; c < 4; c++) sums[c] += down[i] * (line[c] >> 6);
    }
    UNROLL for (int c = 0; c < 4; c++) colour[c] = clamp_int(sums[c] >> 14, 0, layer->full);
    if (!layout->has_alpha) colour[3] = layer->full;
}

// Part `part` of the corners, at `(x, y)` pixels into the cell.
DEVICE f32 interpolate(GLOBAL const Piece *piece, int part, f32 x, f32 y) {
    f32 across = x * (1.0f / CELL), down = y * (1.0f / CELL);
    f32 left = (piece->corners[2][part] - piece->corners[0][part]) * down + piece->corners[0][part];
    f32 right = (piece->corners[3][part] - piece->corners[1][part]) * down + piece->corners[1][part];
    return (right - left) * across + left;
}

DEVICE void locate_in(GLOBAL const Piece *piece, f32 x, f32 y, f32 *point) {
    f32 scale = 1.0f / at_least(interpolate(piece, DEPTH, x, y), 1e-12f);
    UNROLL for (int axis = 0; axis < 2; axis++) point[axis] = interpolate(piece, axis, x, y) * scale;
}

DEVICE void sample_piece(GLOBAL const u8 *bytes, const Layer *layer, GLOBAL const Piece *piece, f32 x, f32 y, f32 *mean) {
    int count = piece->samples, sums[4] = {0, 0, 0, 0}, colour[4];
    NO_UNROLL for (int i = 0; i < count * count; i++) {
        f32 dx = ((f32)(i % count) + 0.5f) / (f32)count - 0.5f, dy = ((f32)(i / count) + 0.5f) / (f32)count - 0.5f;
        f32 point[2];
        locate_in(piece, x + dx, y + dy, point);
        if (layer->is_deep) sample_deep(bytes, layer, point, colour);
        else sample(bytes, &layer->layout, point, colour);
        UNROLL for (int c = 0; c < 4; c++) sums[c] += colour[c];
    }
    UNROLL for (int c = 0; c < 4; c++) mean[c] = (f32)sums[c] / (f32)(count * count);
}

DEVICE void store(GLOBAL u8 *at, const Layer *target, f32 value) {
    int level = (int)at_most(value + 0.5f, (f32)target->full);
    at[0] = (u8)level;
    if (target->is_deep) at[1] = (u8)(level >> 8);
}

KERNEL(CELL * CELL) blend(GLOBAL const u8 *RESTRICT bytes, GLOBAL const Layer *RESTRICT layers,
                          GLOBAL const Piece *RESTRICT pieces, GLOBAL const u32 *RESTRICT ends, GLOBAL u8 *RESTRICT band,
                          Layer target) {
    int column = GROUP_X * CELL + THREAD % CELL, row = GROUP_Y * CELL + THREAD / CELL;
    if (column >= target.layout.width || row >= target.layout.height) return;
    int cell = GROUP_Y * GROUPS_X + GROUP_X;
    f32 x = (f32)(THREAD % CELL), y = (f32)(THREAD / CELL), sums[3] = {0.0f, 0.0f, 0.0f}, total = 0.0f, cover = 0.0f;
    for (u32 i = cell ? ends[cell - 1] : 0; i < ends[cell]; i++) {
        GLOBAL const Piece *piece = pieces + i;
        const Layer layer = layers[piece->picture];
        f32 weight = 1.0f, alpha = 1.0f, colour[4];
        if (piece->role != ALONE) {
            f32 point[2], claim = interpolate(piece, CLAIM, x, y);
            locate_in(piece, x, y, point);
            f32 room = at_most(at_most(point[0] + 0.5f, (f32)layer.layout.width - 0.5f - point[0]),
                               at_most(point[1] + 0.5f, (f32)layer.layout.height - 0.5f - point[1]));
            if (!(room > 0.0f) || (piece->role == SPARE && cover >= 1.0f)) continue;
            weight = ((claim * claim) * (claim * claim) + FAINTEST_CLAIM) * at_most(room * 0.5f, 1.0f);
        }
        sample_piece(bytes, &layer, piece, x, y, colour);
        if (piece->role != ALONE) alpha = colour[3] / (f32)layer.full;
        weight *= alpha;
        UNROLL for (int c = 0; c < 3; c++) sums[c] += colour[c] * interpolate(piece, GAINS + c, x, y) * weight;
        total += weight;
        cover = at_least(alpha, cover);
    }

    // Without an alpha of its own, the canvas shows what is transparent on black.
    f32 scale = (target.layout.has_alpha ? 1.0f : cover) / at_least(total, 1e-30f);
    GLOBAL u8 *pixel = band + row * target.layout.row_step + column * target.layout.pixel_step;
    UNROLL for (int c = 0; c < 3; c++)
        if (c == 0 || !target.layout.is_grey) store(pixel + target.layout.channels[c], &target, sums[c] * scale);
    if (target.layout.has_alpha) store(pixel + target.layout.channels[3], &target, cover * (f32)target.full);
}
