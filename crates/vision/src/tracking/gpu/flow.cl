// The pyramid, and Lucas-Kanade on it. A pyramid's levels follow each other without gaps, the frame first.

typedef struct { int start, width, height; } Plane;
typedef struct { int x, y, coarsest, finest; } FlowPoint;
typedef struct { int forward_x, forward_y, backward_x, backward_y; f32 correlation; } Motion;

DEVICE Plane plane_of(int width, int height, int level) {
    Plane plane = {0, width, height};
    for (; level > 0; level--) {
        plane.start += plane.width * plane.height;
        plane.width = (plane.width + 1) >> 1;
        plane.height = (plane.height + 1) >> 1;
    }
    return plane;
}

DEVICE int pixel_at(GLOBAL const u8 *pyramid, Plane plane, int x, int y) {
    return pyramid[plane.start + clamp_int(y, 0, plane.height - 1) * plane.width + clamp_int(x, 0, plane.width - 1)];
}

// Weighs 4x4 of a level by 1, 3, 3, 1, for one pixel of the next.
DEVICE int halving_weight(int i) { return (i % 4 == 1 || i % 4 == 2 ? 3 : 1) * (i / 4 == 1 || i / 4 == 2 ? 3 : 1); }

DEVICE int halved(GLOBAL const u8 *pyramid, Plane from, int x, int y) {
    int sum = 32;
    UNROLL for (int i = 0; i < 16; i++) sum += halving_weight(i) * pixel_at(pyramid, from, 2 * x - 1 + i % 4, 2 * y - 1 + i / 4);
    return sum >> 6;
}

// Makes the two levels after `level` of `source`, as far as there are `levels`, and copies that one if it is the frame.
// A group takes 8x8 pixels of the second, for which it needs 18x18 of the first.
KERNEL(256) halve_twice(EACH(GLOBAL const u8 *, source), EACH(GLOBAL u8 *, pyramid), int width, int height, int level, int levels) {
    SHARED u8 near[18 * 18];
    GLOBAL const u8 *source = OWN(source, GROUP_Z);
    GLOBAL u8 *pyramid = OWN(pyramid, GROUP_Z);
    Plane from = plane_of(width, height, level), first = plane_of(width, height, level + 1);
    Plane second = plane_of(width, height, level + 2);
    for (int i = THREAD; i < (level == 0 ? 32 * 32 : 0); i += 256) {
        int x = 32 * GROUP_X + i % 32, y = 32 * GROUP_Y + i / 32;
        if (x < width && y < height) pyramid[y * width + x] = source[y * width + x];
    }
    for (int i = THREAD; i < 18 * 18; i += 256) {
        int x = 16 * GROUP_X - 1 + i % 18, y = 16 * GROUP_Y - 1 + i / 18;
        near[i] = halved(source, from, clamp_int(x, 0, first.width - 1), clamp_int(y, 0, first.height - 1));
        int is_own = x >> 4 == GROUP_X && y >> 4 == GROUP_Y && x < first.width && y < first.height;
        if (is_own && level + 1 < levels) pyramid[first.start + y * first.width + x] = near[i];
    }
    BARRIER();
    int column = THREAD % 8, row = THREAD / 8 % 8, x = 8 * GROUP_X + column, y = 8 * GROUP_Y + row, sum = 32;
    UNROLL for (int i = 0; i < 16; i++) sum += halving_weight(i) * near[(2 * row + i / 4) * 18 + 2 * column + i % 4];
    if (THREAD < 64 && x < second.width && y < second.height && level + 2 < levels)
        pyramid[second.start + y * second.width + x] = sum >> 6;
}

// The pixel at (x, y) plus a motion, in 32nds of a grey level.
DEVICE int moved_pixel(GLOBAL const u8 *pyramid, Plane plane, int x, int y, int motion_x, int motion_y) {
    int across = motion_x & 255, down = motion_y & 255, both = (across * down + 128) >> 8;
    x += motion_x >> 8;
    y += motion_y >> 8;
    return ((256 - across - down + both) * pixel_at(pyramid, plane, x, y) +
            (across - both) * pixel_at(pyramid, plane, x + 1, y) + (down - both) * pixel_at(pyramid, plane, x, y + 1) +
            both * pixel_at(pyramid, plane, x + 1, y + 1) + 4) >> 3;
}

// Replaces each of the first `count` values by its sum over the group's 32 threads.
DEVICE void sum_over_window(int *values, int count, LOCAL int *scratch) {
#ifdef HAS_WARPS
    UNROLL for (int i = 0; i < count; i++) values[i] = warp_sum(values[i]);
#else
    for (int i = 0; i < count; i++) scratch[32 * i + THREAD] = values[i];
    BARRIER();
    for (int i = 0; i < count; i++) {
        values[i] = 0;
        for (int other = 0; other < 32; other++) values[i] += scratch[32 * i + other];
    }
    BARRIER();
#endif
}

DEVICE int corner_on(int level, int position) { return (position + (1 << level >> 1)) >> level; }

DEVICE int limited_step(f32 step) { return (int)min(max(step, -MAX_STEP), MAX_STEP); }

// One group to a point, and one thread to two pixels of its 8x8 window, four rows apart.
KERNEL(32) follow_points(EACH(GLOBAL const u8 *, previous), EACH(GLOBAL const u8 *, current), int width, int height,
                         Shares point_shares, GLOBAL u8 *mail, u32 motions_at) {
    SHARED int scratch[5 * 32];
    int seat = seat_of(point_shares, GROUP_X);
    GLOBAL const u8 *previous = OWN(previous, seat), *current = OWN(current, seat);
    FlowPoint point = LIST(FlowPoint, mail, 0)[GROUP_X];
    int column = THREAD % 8 - 4, row = THREAD / 8 - 4, sums[5];
    int found_x = 0, found_y = 0, motion_x = 0, motion_y = 0, unit = 1 << point.finest;

    NO_UNROLL for (int back = 0; back < 2; back++) {
        GLOBAL const u8 *from = back ? current : previous, *to = back ? previous : current;
        found_x = motion_x;
        found_y = motion_y;
        int start_x = point.x + ((found_x * unit + 128) >> 8), start_y = point.y + ((found_y * unit + 128) >> 8);
        motion_x = motion_y = 0;
        NO_UNROLL for (int level = point.coarsest; level >= point.finest; level--) {
            Plane plane = plane_of(width, height, level);
            int x = corner_on(level, start_x) + column, y = corner_on(level, start_y) + row;
            int pixels[2], slope_x[2], slope_y[2], weight_x[2], weight_y[2];
            UNROLL for (int i = 0; i < 2; i++) {
                int near[9];
                UNROLL for (int n = 0; n < 9; n++) near[n] = pixel_at(from, plane, x + n % 3 - 1, y + 4 * i + n / 3 - 1);
                pixels[i] = near[4] << 5;
                slope_x[i] = near[2] - near[0] + near[8] - near[6] + 2 * (near[5] - near[3]);
                slope_y[i] = near[6] - near[0] + near[8] - near[2] + 2 * (near[7] - near[1]);
            }
            sums[0] = slope_x[0] + slope_x[1];
            sums[1] = slope_y[0] + slope_y[1];
            sum_over_window(sums, 2, scratch);
            UNROLL for (int i = 0; i < 2; i++) {
                weight_x[i] = slope_x[i] - sums[0] * 3 / 256;
                weight_y[i] = slope_y[i] - sums[1] * 3 / 256;
            }
            sums[0] = weight_x[0] * slope_x[0] + weight_x[1] * slope_x[1];
            sums[1] = weight_y[0] * slope_y[0] + weight_y[1] * slope_y[1];
            sums[2] = weight_x[0] * slope_y[0] + weight_x[1] * slope_y[1];
            sum_over_window(sums, 3, scratch);
            f32 xx = (f32)(sums[0] + DAMPING), yy = (f32)(sums[1] + DAMPING), xy = (f32)sums[2];
            f32 gain = 64.0f / max(xx * yy - xy * xy, 1.0f);
            int settled = level == point.finest ? SETTLED_STEP : 4 * SETTLED_STEP, length = settled + 1;
            motion_x *= 2;
            motion_y *= 2;
            NO_UNROLL for (int step = 0; step < MAX_FLOW_STEPS && length > settled; step++) {
                int upper = pixels[0] - moved_pixel(to, plane, x, y, motion_x, motion_y);
                int lower = pixels[1] - moved_pixel(to, plane, x, y + 4, motion_x, motion_y);
                sums[0] = upper * weight_x[0] + lower * weight_x[1];
                sums[1] = upper * weight_y[0] + lower * weight_y[1];
                sum_over_window(sums, 2, scratch);
                int step_x = limited_step((yy * (f32)sums[0] - xy * (f32)sums[1]) * gain);
                int step_y = limited_step((xx * (f32)sums[1] - xy * (f32)sums[0]) * gain);
                motion_x += step_x;
                motion_y += step_y;
                length = abs(step_x) + abs(step_y);
            }
        }
    }

    Plane plane = plane_of(width, height, point.finest);
    int x = corner_on(point.finest, point.x) + column, y = corner_on(point.finest, point.y) + row;
    UNROLL for (int i = 0; i < 5; i++) sums[i] = 0;
    UNROLL for (int i = 0; i < 2; i++) {
        int before = pixel_at(previous, plane, x, y + 4 * i);
        int after = (moved_pixel(current, plane, x, y + 4 * i, found_x, found_y) + 8) >> 4;
        sums[0] += before;
        sums[1] += after;
        sums[2] += before * after;
        sums[3] += before * before;
        sums[4] += after * after;
    }
    sum_over_window(sums, 5, scratch);
    if (THREAD == 0) {
        f32 spreads = (f32)(64 * sums[3] - sums[0] * sums[0]) * (f32)(64 * sums[4] - sums[1] * sums[1]);
        f32 correlation = (f32)(64 * sums[2] - sums[0] * sums[1]) / sqrt(max(spreads, 1.0f));
        Motion motion = {found_x * unit, found_y * unit, motion_x * unit, motion_y * unit, correlation};
        LIST(Motion, mail, motions_at)[GROUP_X] = motion;
    }
}
