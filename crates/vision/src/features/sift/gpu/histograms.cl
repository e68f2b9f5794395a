// Angles and descriptors, with a group to a keypoint. `cpu/histograms.rs` explains the steps.

// Peaks cannot be neighbours.
#define MAX_ANGLES (ANGLE_BINS / 2)
// Neighbouring threads add to the same bins, so each has its own copy of them, in its own bank.
#define COPIES 16

typedef struct {
    GLOBAL const f32 *centre;
    // The offsets from the centre at which a gradient can be taken.
    int left, top, right, bottom, pitch;
    f32 cell, unit;
} Site;

DEVICE Site site_of(GLOBAL const f32 *layers, Space space, Keypoint keypoint) {
    int index = min(keypoint.octave, 1000) + space.doublings, layer = keypoint.layer;
    if (layer < 0) {
        index = 0, layer = 1;
        while (index < space.octaves && keypoint.size >= size_at(space, (f32)layer + 0.5f) * spacing_of(space, index))
            if (layer++ == space.layers) index++, layer = 1;
    }
    layer = index < space.octaves ? min(layer, space.layers) : space.layers;
    Octave octave = nth_octave(space, clamp_int(index, 0, space.octaves - 1));
    f32 density = 1.0f / spacing_of(space, octave.index), cell = max(CELL_PER_SIZE * keypoint.size * density, 0.01f);
    int x = round_int(keypoint.x * density), y = round_int(keypoint.y * density);
    Site site = {layers + octave.start + layer * octave.layer_step + y * octave.pitch + x,
                 1 - x, 1 - y, octave.width - 2 - x, octave.height - 2 - y, octave.pitch,
                 cell, 8192.0f / ((cell + 2.0f) * (cell + 2.0f))};
    return site;
}

// The threads share the gradients within `radius`, in patches 8 wide.
#define FOR_EACH_OFFSET(site, radius)                                                                                  \
    for (int down = max(-radius, site.top) + THREAD / 8; down <= min(radius, site.bottom); down += THREADS / 8)        \
        for (int across = max(-radius, site.left) + THREAD % 8; across <= min(radius, site.right); across += 8)

// Rounds to 256ths of a grey level, and leaves an offset that differences cancel.
DEVICE f32 rounded(f32 level) { return fma(level, 256.0f, 12582912.0f); }

// Returns the magnitude, and sets the direction.
DEVICE f32 gradient_at(Site site, int across, int down, f32 *degrees) {
    GLOBAL const f32 *at = site.centre + down * site.pitch + across;
    f32 x = rounded(at[1]) - rounded(at[-1]), y = rounded(at[-site.pitch]) - rounded(at[site.pitch]);
    f32 slope = min(fabs(x), fabs(y)) / max(max(fabs(x), fabs(y)), 1.0f), square = slope * slope;
    f32 angle = (((square * -2.5397246f + 8.914f) * square - 18.667446f) * square + 57.283627f) * slope;
    if (fabs(y) > fabs(x)) angle = 90.0f - angle;
    if (x < 0.0f) angle = 180.0f - angle;
    *degrees = y < 0.0f ? 360.0f - angle : angle;
    return sqrt(x * x + y * y);
}

typedef struct {
    u32 count;
    f32 degrees[MAX_ANGLES];
} Angles;

// With `wants_every`, lists the keypoint's angles, and counts them in `tallies`: the first of those is the number of
// keypoints, and each later one is for 256 of them. Otherwise a keypoint without an angle gets the strongest.
KERNEL(64) measure_angles(GLOBAL const f32 *RESTRICT layers, Space space, int wants_every, int upright,
                          GLOBAL const u32 *RESTRICT counts, GLOBAL Keypoint *keypoints, GLOBAL Angles *RESTRICT angles,
                          GLOBAL u32 *tallies) {
    SHARED int sums[ANGLE_BINS];
    SHARED f32 smooth[64], peaks[64];
    if ((u32)GROUP_X >= counts[KEPT]) return;
    Keypoint keypoint = keypoints[GROUP_X];
    Site site = site_of(layers, space, keypoint);
    if (THREAD < ANGLE_BINS) sums[THREAD] = 0;
    BARRIER();
    int radius = upright || keypoint.angle >= 0.0f ? -1 : round_int(1.5f * site.cell);
    f32 falloff = 2.0f / (site.cell * site.cell);
    FOR_EACH_OFFSET(site, radius) {
        f32 degrees, x = (f32)across, y = (f32)down;
        f32 weight = gradient_at(site, across, down, &degrees) * site.unit * decay((x * x + y * y) * falloff);
        atomic_add(&sums[(int)(degrees * 0.1f + 0.5f) % ANGLE_BINS], (int)(weight + 0.5f));
    }
    BARRIER();
    // All threads take each step, and those past the last bin have no peak. PoCL would run a guarded loop for them anyway.
    f32 near[5];
    UNROLL for (int i = 0; i < 5; i++) near[i] = (f32)sums[(THREAD + ANGLE_BINS - 2 + i) % ANGLE_BINS];
    f32 own = smooth[THREAD] = (near[0] + near[4]) + (near[1] + near[3]) * 4.0f + near[2] * 6.0f;
    BARRIER();
    f32 before = smooth[(THREAD + ANGLE_BINS - 1) % ANGLE_BINS], after = smooth[(THREAD + 1) % ANGLE_BINS], highest = 0.0f;
    UNROLL for (int bin = 0; bin < ANGLE_BINS; bin++) highest = max(highest, smooth[bin]);
    int is_peak = THREAD < ANGLE_BINS && own > before && own > after && own >= 0.8f * highest;
    f32 angle = is_peak ? 360.0f - 10.0f * ((f32)THREAD + 0.5f * (before - after) / ((before - own) + (after - own))) : 0.0f;
    if (angle >= 360.0f) angle -= 360.0f;
    peaks[THREAD] = is_peak ? own : 0.0f;
    BARRIER();
    u32 earlier = 0, count = 0, stronger = 0;
    UNROLL for (int bin = 0; bin < ANGLE_BINS; bin++) {
        count += peaks[bin] > 0.0f;
        earlier += (peaks[bin] > 0.0f) & (bin < THREAD);
        stronger += (peaks[bin] > own) | ((peaks[bin] == own) & (bin < THREAD));
    }
    if (wants_every && is_peak) angles[GROUP_X].degrees[earlier] = angle;
    if (wants_every && THREAD == 0) {
        angles[GROUP_X].count = count;
        atomic_add(&tallies[1 + GROUP_X / 256], count);
        if (GROUP_X == 0) tallies[0] = counts[KEPT];
    }
    int is_chosen = count ? is_peak && !stronger : THREAD == 0;
    if (!wants_every && is_chosen && (upright || keypoint.angle < 0.0f)) keypoints[GROUP_X].angle = angle;
}

// Lists each keypoint once for each angle, as far as there is `room`. If more are wanted, FOUND says so.
KERNEL(256) list_angles(GLOBAL const Keypoint *RESTRICT keypoints, GLOBAL const Angles *RESTRICT angles,
                        GLOBAL const u32 *RESTRICT tallies, u32 limit, u32 room, GLOBAL Keypoint *RESTRICT listed,
                        GLOBAL u32 *RESTRICT counts) {
    SHARED u32 scratch[256];
    u32 earlier = 0, own = GLOBAL_THREAD < tallies[0] ? angles[GLOBAL_THREAD].count : 0, before, total;
    for (int group = THREAD; group < GROUP_X; group += 256) earlier += tallies[1 + group];
    group_running_sum(earlier, scratch, &before);
    u32 first = before + group_running_sum(own, scratch, &total) - own;
    for (u32 i = 0; i < own && first + i < room; i++) {
        Keypoint keypoint = keypoints[GLOBAL_THREAD];
        keypoint.angle = angles[GLOBAL_THREAD].degrees[i];
        listed[first + i] = keypoint;
    }
    if (GLOBAL_THREAD + 1 == tallies[0]) {
        counts[KEPT] = min(first + own, room);
        counts[FOUND] = max(counts[FOUND], min(first + own, limit));
    }
}

// The sum of the 128 threads' values, in eight interleaved parts. All threads call it together.
DEVICE f32 sum_all(f32 value, LOCAL f32 *values, LOCAL f32 *parts) {
    values[THREAD] = value;
    BARRIER();
    if (THREAD < 8) {
        f32 part = 0.0f;
        UNROLL for (int i = 0; i < 128; i += 8) part += values[i + THREAD];
        parts[THREAD] = part;
    }
    BARRIER();
    f32 total = 0.0f;
    UNROLL for (int i = 0; i < 8; i++) total += parts[i];
    return total;
}

KERNEL(128) describe_sift(GLOBAL const f32 *RESTRICT layers, Space space, int takes_roots, GLOBAL const u32 *RESTRICT counts,
                          GLOBAL const Keypoint *RESTRICT keypoints, GLOBAL u8 *RESTRICT descriptors) {
    SHARED int sums[128 * COPIES];
    SHARED f32 values[128], parts[8];
    if ((u32)GROUP_X >= counts[KEPT]) return;
    Keypoint keypoint = keypoints[GROUP_X];
    Site site = site_of(layers, space, keypoint);
    UNROLL for (int i = 0; i < COPIES; i++) sums[i * 128 + THREAD] = 0;
    BARRIER();
    f32 cosine, sine;
    unit_vector(keypoint.angle, &cosine, &sine);
    int radius = (int)(2.5f * site.cell * (fabs(cosine) + fabs(sine))) + 1;
    cosine /= site.cell;
    sine /= site.cell;
    FOR_EACH_OFFSET(site, radius) {
        f32 column = (f32)across * cosine + (f32)down * sine, row = (f32)down * cosine - (f32)across * sine, degrees;
        if (max(fabs(column), fabs(row)) >= 2.49999f) continue;
        f32 weight = gradient_at(site, across, down, &degrees) * site.unit * decay((column * column + row * row) * 0.125f);
        f32 bin = (degrees + keypoint.angle) * (1.0f / 45.0f);
        column += 2.5f, row += 2.5f;
        int first_row = (int)row, first_column = (int)column, first_bin = (int)bin;
        row -= (f32)first_row, column -= (f32)first_column, bin -= (f32)first_bin;
        UNROLL for (int corner = 0; corner < 4; corner++) {
            u32 y = first_row - 1 + corner / 2, x = first_column - 1 + corner % 2;
            if (y >= 4 || x >= 4) continue;
            f32 share = (corner / 2 ? row : 1.0f - row) * weight * (corner % 2 ? column : 1.0f - column);
            LOCAL int *cell = sums + (y * 4 + x) * 8 * COPIES + THREAD % COPIES;
            atomic_add(cell + (first_bin & 7) * COPIES, (int)(share * (1.0f - bin)));
            atomic_add(cell + ((first_bin + 1) & 7) * COPIES, (int)(share * bin));
        }
    }
    BARRIER();
    int total = 0;
    UNROLL for (int i = 0; i < COPIES; i++) total += sums[THREAD * COPIES + (i + THREAD / 2) % COPIES];
    f32 number = (f32)total;
    number = min(number, 0.2f * sqrt(sum_all(number * number, values, parts)));
    number = min(rint(number * (512.0f / max(sqrt(sum_all(number * number, values, parts)), 1.0f))), 255.0f);
    f32 root = min(rint(sqrt(number / max(sum_all(number, values, parts), 1.0f)) * 512.0f), 255.0f);
    descriptors[(u64)GROUP_X * 128 + THREAD] = (u8)(takes_roots ? root : number);
}
