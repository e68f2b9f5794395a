// FREAK's angle and bits. 64 threads share a keypoint: first one to a field, then one to a byte of the descriptor.

#define FIELDS 43

DEVICE int field_mean(GLOBAL const u32 *RESTRICT sums, int width, int height, GLOBAL const Retina *RESTRICT retina,
                      f32 x, f32 y, f32 radius, int turn, int field) {
    x += retina->centres[turn][0][field] * radius;
    y += retina->centres[turn][1][field] * radius;
    f32 reach = retina->half_sides[field] * radius;
    int left = clamp_int(round_int(x - reach), 0, width - 1), top = clamp_int(round_int(y - reach), 0, height - 1);
    int right = clamp_int(round_int(x + reach + 1.0f), left + 1, width);
    int bottom = clamp_int(round_int(y + reach + 1.0f), top + 1, height);
    u32 area = (right - left) * (bottom - top);
    return (box_sum(sums, width + 1, left, top, right, bottom) + area / 2) / area;
}

KERNEL(256) describe_freak(GLOBAL const u32 *RESTRICT sums, int width, int height, GLOBAL const Retina *RESTRICT retina,
                           int upright, int describes, GLOBAL const u32 *RESTRICT counts, GLOBAL Keypoint *keypoints,
                           GLOBAL u8 *RESTRICT descriptors) {
    SHARED int all_means[256];
    SHARED int all_gradients[8];
    u32 index = GLOBAL_THREAD / 64, count = counts[KEPT];
    if ((u32)GROUP_X * 4 >= count) return;
    int own = THREAD % 64, exists = index < count;
    LOCAL int *means = all_means + THREAD / 64 * 64, *gradient = all_gradients + THREAD / 64 * 2;
    GLOBAL Keypoint *keypoint = keypoints + min(index, count - 1);
    f32 x = keypoint->x, y = keypoint->y, radius = retina->radii[scale_of(retina, keypoint->size)];

    if (own < 2) gradient[own] = 0;
    if (!upright && own < FIELDS) means[own] = field_mean(sums, width, height, retina, x, y, radius, 0, own);
    BARRIER();
    if (!upright && own < 45) {
        GLOBAL const int *pair = retina->gradients[own];
        int difference = means[pair[0]] - means[pair[1]];
        atomic_add(&gradient[0], difference * pair[2] / 2048);
        atomic_add(&gradient[1], difference * pair[3] / 2048);
    }
    BARRIER();
    f32 angle = direction((f32)gradient[0], (f32)gradient[1]);
    int turn = round_int(angle * (256.0f / 360.0f)) & 255;
    if (exists && own == 0) keypoint->angle = angle;
    if (describes && own < FIELDS) means[own] = field_mean(sums, width, height, retina, x, y, radius, turn, own);
    BARRIER();
    if (describes && exists) {
        GLOBAL const u8 *first = retina->compared[0] + 8 * own, *second = retina->compared[1] + 8 * own;
        int byte = 0;
        UNROLL for (int bit = 0; bit < 8; bit++) byte |= (means[first[bit]] >= means[second[bit]]) << bit;
        descriptors[GLOBAL_THREAD] = byte;
    }
}
