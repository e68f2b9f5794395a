// SURF's angle and descriptor: one group to a keypoint. `describe.rs` explains the steps.

#define SAMPLES 113
#define BINS 144
#define WINDOW_REACH 11
#define PATCH 21

typedef struct {
    f32 across[SAMPLES], down[SAMPLES], weight[SAMPLES], patch[PATCH - 1];
} Weights;

DEVICE void add_gradient(GLOBAL const u32 *RESTRICT sums, int width, int height, GLOBAL const Weights *RESTRICT weights,
                         Keypoint keypoint, f32 scale, LOCAL int *totals) {
    int reach = clamp_int(round_int(2.0f * scale), 1, 2000), stride = width + 1;
    f32 to_corner = (f32)reach - 0.5f, per_pixel = 1.0f / (f32)(2 * reach * reach);
    int left = round_int(keypoint.x + weights->across[THREAD] * scale - to_corner), right = left + 2 * reach;
    int top = round_int(keypoint.y + weights->down[THREAD] * scale - to_corner), bottom = top + 2 * reach;
    if (left < 0 || top < 0 || right > width || bottom > height) return;
    u32 whole = box_sum(sums, stride, left, top, right, bottom);
    f32 x = (f32)(int)(whole - 2 * box_sum(sums, stride, left, top, left + reach, bottom));
    f32 y = (f32)(int)(whole - 2 * box_sum(sums, stride, left, top, right, top + reach));
    int degrees = round_int(direction(x, y)), bin = (degrees / 5 + (degrees + 4) / 5) % BINS;
    f32 factor = weights->weight[THREAD] * per_pixel;
    atomic_add(&totals[2 * bin], round_int(x * factor));
    atomic_add(&totals[2 * bin + 1], round_int(y * factor));
}

DEVICE void fill_patch(GLOBAL const u32 *RESTRICT sums, int width, int height, Keypoint keypoint, f32 scale, f32 angle,
                       LOCAL int *patch) {
    f32 pitch = floor((f32)PATCH * scale) * (16.0f / (f32)PATCH), cosine, sine;
    int side = min(min(round_int(sqrt(pitch * pitch + 256.0f)), 2048), 16 * min(width, height)), stride = width + 1;
    unit_vector(angle, &cosine, &sine);
    cosine *= pitch;
    sine *= pitch;
    f32 x = (keypoint.x + 0.5f) * 16.0f - 0.5f * (f32)side, y = (keypoint.y + 0.5f) * 16.0f - 0.5f * (f32)side;
    for (int cell = THREAD; cell < PATCH * PATCH; cell += 128) {
        f32 across = (f32)(cell % PATCH - 10), down = (f32)(cell / PATCH - 10);
        int left = clamp_int(round_int(x + across * cosine - down * sine), 0, 16 * width - side);
        int top = clamp_int(round_int(y + across * sine + down * cosine), 0, 16 * height - side);
        patch[cell] = (int)(fine_sum(sums, stride, left + side, top + side) - fine_sum(sums, stride, left, top + side) -
                            fine_sum(sums, stride, left + side, top) + fine_sum(sums, stride, left, top));
    }
}

// This thread's number of the descriptor, before it is scaled to unit length.
DEVICE f32 sum_cell(LOCAL const int *patch, GLOBAL const Weights *RESTRICT weights) {
    f32 sum = 0.0f;
    for (int i = 0; i < 25; i++) {
        int y = THREAD / 16 * 5 + i / 5, x = THREAD / 4 % 4 * 5 + i % 5, at = y * PATCH + x;
        f32 falling = (f32)(patch[at + PATCH + 1] - patch[at]), rising = (f32)(patch[at + 1] - patch[at + PATCH]);
        f32 term = (THREAD & 1 ? falling - rising : falling + rising) * (weights->patch[y] * weights->patch[x]);
        sum += THREAD & 2 ? fabs(term) : term;
    }
    return sum;
}

KERNEL(128) describe_surf(GLOBAL const u32 *RESTRICT sums, int width, int height, GLOBAL const Weights *RESTRICT weights,
                          int upright, int describes, GLOBAL const u32 *RESTRICT counts, GLOBAL Keypoint *keypoints,
                          GLOBAL f32 *RESTRICT descriptors) {
    SHARED int totals[2 * BINS];
    SHARED f32 windows[BINS];
    SHARED f32 angle;
    SHARED int patch[PATCH * PATCH];
    SHARED f32 numbers[64];
    if ((u32)GROUP_X >= counts[KEPT]) return;
    Keypoint keypoint = keypoints[GROUP_X];
    f32 scale = keypoint.size * (1.2f / 9.0f);

    for (int i = THREAD; i < 2 * BINS; i += 128) totals[i] = 0;
    BARRIER();
    if (!upright && THREAD < SAMPLES) add_gradient(sums, width, height, weights, keypoint, scale, totals);
    BARRIER();
    // Window `i / 2` has its sum in x at even `i`, and in y at odd.
    for (int i = THREAD; i < BINS; i += 128) {
        int sum = 0;
        for (int bin = -WINDOW_REACH; bin <= WINDOW_REACH; bin++) sum += totals[2 * (((i & ~1) + bin + BINS) % BINS) + (i & 1)];
        windows[i] = (f32)sum;
    }
    BARRIER();
    if (THREAD == 0) {
        f32 best_x = 0.0f, best_y = 0.0f, longest = 0.0f;
        for (int i = 0; i < BINS; i += 2) {
            f32 x = windows[i], y = windows[i + 1];
            if (x * x + y * y > longest) best_x = x, best_y = y, longest = x * x + y * y;
        }
        angle = upright ? 270.0f : direction(best_x, best_y);
        keypoints[GROUP_X].angle = angle;
    }
    BARRIER();

    if (describes) fill_patch(sums, width, height, keypoint, scale, angle, patch);
    BARRIER();
    if (describes && THREAD < 64) numbers[THREAD] = sum_cell(patch, weights);
    BARRIER();
    if (describes && THREAD < 64) {
        f32 square = 0.0f;
        for (int i = 0; i < 64; i++) square += numbers[i] * numbers[i];
        descriptors[(u64)GROUP_X * 64 + THREAD] = numbers[THREAD] / max(sqrt(square), 1e-10f);
    }
}
