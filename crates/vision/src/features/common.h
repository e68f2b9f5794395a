// The records and the arithmetic that all feature kernels share with their Rust twins.

typedef struct {
    f32 x, y, size, angle, response;
    int octave, laplacian, layer;
} Keypoint;

typedef struct {
    Keypoint keypoint;
    u32 place;
} Candidate;

typedef struct {
    int octave, layer, step, columns, rows;
    u32 first_place;
    int first_tile, tiles_across;
} Level;

typedef struct {
    u32 query, train;
    f32 distance;
} Match;

// An extractor's counters. FOUND may pass the capacity of the list, and then the picture is run again.
#define FOUND 0
#define DROPPED 1
#define KEPT 2

DEVICE int round_int(f32 value) { return (int)rint(value); }

DEVICE f32 direction(f32 x, f32 y) {
    f32 across = fabs(x), down = fabs(y);
    f32 slope = min(across, down) / max(max(across, down), 1e-20f);
    f32 square = slope * slope;
    f32 angle = slope * (57.2881f + square * (-18.924767f + square * (10.321319f + square * (-4.877762f + square * 1.193763f))));
    if (down > across) angle = 90.0f - angle;
    if (x < 0.0f) angle = 180.0f - angle;
    if (y < 0.0f) angle = 360.0f - angle;
    return angle < 360.0f ? angle : 0.0f;
}

DEVICE void unit_vector(f32 degrees, f32 *x, f32 *y) {
    int quarter = round_int(degrees * (1.0f / 90.0f));
    f32 rest = (degrees - 90.0f * (f32)quarter) * 0.017453292f;
    f32 square = rest * rest;
    f32 sine = rest * (1.0f + square * (-0.16666667f + square * (0.008333334f - square * 0.0001984127f)));
    f32 cosine = 1.0f + square * (-0.5f + square * (0.041666668f - square * 0.001388889f));
    f32 across = quarter & 1 ? -sine : cosine, down = quarter & 1 ? cosine : sine;
    *x = quarter & 2 ? -across : across;
    *y = quarter & 2 ? -down : down;
}

DEVICE u32 box_sum(GLOBAL const u32 *RESTRICT sums, int stride, int left, int top, int right, int bottom) {
    GLOBAL const u32 *upper = sums + top * stride, *lower = sums + bottom * stride;
    return lower[right] - lower[left] - upper[right] + upper[left];
}

// 256 times the integral image at a position given in sixteenths of a pixel.
DEVICE u32 fine_sum(GLOBAL const u32 *RESTRICT sums, int stride, int x, int y) {
    u32 across = x & 15, down = y & 15;
    GLOBAL const u32 *upper = sums + (y >> 4) * stride + (x >> 4), *lower = upper + (down ? stride : 0);
    int right = across != 0;
    return (16 - down) * ((16 - across) * upper[0] + across * upper[right]) +
           down * ((16 - across) * lower[0] + across * lower[right]);
}

// The level that this group's tile belongs to.
DEVICE Level level_of_group(GLOBAL const Level *RESTRICT levels, int level_count) {
    int index = 0;
    while (index + 1 < level_count && levels[index + 1].first_tile <= GROUP_X) index++;
    return levels[index];
}

DEVICE void add_candidate(Keypoint keypoint, u32 place, GLOBAL Candidate *candidates, u32 capacity, GLOBAL u32 *counts) {
    u32 slot = atomic_add(&counts[FOUND], 1u);
    if (slot >= capacity) return;
    candidates[slot].keypoint = keypoint;
    candidates[slot].place = place;
}
