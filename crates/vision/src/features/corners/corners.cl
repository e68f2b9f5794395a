// Corners. A group takes one tile of one pyramid level, from the integral image to its peaks, in local memory.

#define TILE 32
#define REACH 4
// The sides of what each stage holds.
#define EDGES (TILE + 2 * REACH + 1)
#define PIXELS (TILE + 2 * REACH)
#define GRADIENTS (PIXELS - 2)
#define RESPONSES (TILE + 2)

DEVICE int binomial(int offset) { return offset == 2 ? 6 : offset % 2 ? 4 : 1; }

DEVICE f32 refine(int sample, f32 before, f32 response, f32 after, f32 scale) {
    f32 rise = response - before, fall = response - after;
    return ((f32)sample + rise / (rise + fall)) * scale - 0.5f;
}

KERNEL(256) find_corners(GLOBAL const u32 *RESTRICT sums, int stride, GLOBAL const Level *RESTRICT levels, int level_count,
                         f32 threshold, GLOBAL Candidate *candidates, u32 capacity, GLOBAL u32 *counts) {
    SHARED u32 edges[EDGES * EDGES];
    SHARED u8 pixels[PIXELS * PIXELS];
    SHARED i16 gradients[2][GRADIENTS * GRADIENTS];
    SHARED f32 responses[RESPONSES * RESPONSES];
    Level level = level_of_group(levels, level_count);
    int tile = GROUP_X - level.first_tile, left = tile % level.tiles_across * TILE, top = tile / level.tiles_across * TILE;

    for (int at = THREAD; at < EDGES * EDGES; at += 256) {
        int x = clamp_int(left - REACH + at % EDGES, 0, level.columns), y = clamp_int(top - REACH + at / EDGES, 0, level.rows);
        edges[at] = fine_sum(sums, stride, x * level.step, y * level.step);
    }
    BARRIER();
    f32 per_area = 1.0f / (f32)(level.step * level.step);
    for (int at = THREAD; at < PIXELS * PIXELS; at += 256) {
        LOCAL const u32 *edge = edges + at + at / PIXELS;
        pixels[at] = round_int((f32)(int)(edge[EDGES + 1] - edge[EDGES] - edge[1] + edge[0]) * per_area);
    }
    BARRIER();
    for (int at = THREAD; at < GRADIENTS * GRADIENTS; at += 256) {
        LOCAL const u8 *above = pixels + at + at / GRADIENTS * 2, *middle = above + PIXELS, *below = middle + PIXELS;
        int falling = below[2] - above[0], rising = above[2] - below[0];
        gradients[0][at] = falling + rising + 2 * (middle[2] - middle[0]);
        gradients[1][at] = falling - rising + 2 * (below[1] - above[1]);
    }
    BARRIER();
    // A thread takes five responses of one column, which share most of their rows.
    if (THREAD < 7 * RESPONSES) {
        int x = THREAD % RESPONSES, first = THREAD / RESPONSES * 5, rows[9][3];
        UNROLL for (int row = 0; row < 9; row++) {
            int at = min(first + row, GRADIENTS - 1) * GRADIENTS + x, xx = 0, xy = 0, yy = 0;
            UNROLL for (int i = 0; i < 5; i++) {
                int across = gradients[0][at + i], down = gradients[1][at + i];
                xx += binomial(i) * across * across;
                xy += binomial(i) * across * down;
                yy += binomial(i) * down * down;
            }
            rows[row][0] = xx, rows[row][1] = xy, rows[row][2] = yy;
        }
        UNROLL for (int row = 0; row < 5; row++) {
            int tensor[3] = {0, 0, 0};
            UNROLL for (int i = 0; i < 15; i++) tensor[i % 3] += binomial(i / 3) * rows[row + i / 3][i % 3];
            f32 xx = (f32)tensor[0], xy = (f32)tensor[1], yy = (f32)tensor[2];
            f32 response = (xx * yy - xy * xy) / (xx + yy + 1.0f) * ((f32)level.step / (64.0f * 256.0f * 16.0f));
            if (first + row < RESPONSES) responses[(first + row) * RESPONSES + x] = response;
        }
    }
    BARRIER();
    for (int at = THREAD; at < TILE * TILE; at += 256) {
        int x = left + at % TILE, y = top + at / TILE;
        LOCAL const f32 *above = responses + at + at / TILE * 2, *middle = above + RESPONSES, *below = middle + RESPONSES;
        f32 response = middle[1], scale = (f32)level.step * (1.0f / 16.0f);
        if (!(response > threshold) || min(x, y) < REACH || x >= level.columns - REACH || y >= level.rows - REACH) continue;
        if (response <= max(max(above[0], above[1]), max(above[2], middle[0]))) continue;
        if (response < max(max(below[0], below[1]), max(below[2], middle[2]))) continue;
        Keypoint keypoint = {refine(x, middle[0], response, middle[2], scale), refine(y, above[1], response, below[1], scale),
                             7.0f * scale, -1.0f, response, level.octave, 0, -1};
        add_candidate(keypoint, level.first_place + (u32)(y * level.columns + x), candidates, capacity, counts);
    }
}
