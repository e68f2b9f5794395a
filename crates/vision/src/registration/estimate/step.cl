// One step of a search: `accumulate` makes the sums and `advance` solves them. Both do nothing once the search is over,
// so the host can queue steps without knowing how many are needed. Every operation has its twin, in the same order, in
// search.rs and cpu/sums.rs, where the fields and the terms are explained.

typedef struct {
    int from_start, from_width, to_start, to_width, left, top, right, bottom, band_rows, tiles_across, tiles;
    u32 unknowns;
    int min_steps, max_steps;
    f32 unit, origin[2], to_scale, to_low, to_high[2];
} Stage;

typedef struct {
    f32 map[9], gain, offset, statistics[STATISTICS], normal[ENTRIES];
} Outcome;

typedef struct {
    f32 map[9], gain, offset, mean_light, outlier_limit, strong_gradient;
    int robust, stage, stage_count, steps_in_stage, steps;
} State;

typedef struct {
    State state;
    Stage stages[MAX_STAGES];
    Outcome outcomes[MAX_STAGES];
} Search;

#define ENTRY(row, column) ((row) * ((row) + 1) / 2 + (column))
#define TILE_THREADS (TILE_WIDTH * BANDS)
#define WARPED_WIDTH (TILE_WIDTH + 2)
// Odd, so that threads that read different sums use different banks.
#define SUMS_STRIDE (TILE_THREADS + 1)
#define UNSEEN -1.0f

// The other picture's light at the template's pixel (x, y). It has no branch, so that loads overlap.
DEVICE f32 warp_pixel(const State *state, const Stage *stage, GLOBAL const u16 *RESTRICT to, int x, int y) {
    const f32 *map = state->map;
    f32 u = fma((f32)x, stage->unit, stage->origin[0]), v = fma((f32)y, stage->unit, stage->origin[1]);
    f32 depth = fma(u, map[6], v * map[7] + map[8]), scale = stage->to_scale / max(depth, MIN_DEPTH);
    f32 to_x = fma(u, map[0], v * map[1] + map[2]) * scale, to_y = fma(u, map[3], v * map[4] + map[5]) * scale;
    f32 inside_x = min(max(to_x, stage->to_low), stage->to_high[0]);
    f32 inside_y = min(max(to_y, stage->to_low), stage->to_high[1]);
    int column = (int)inside_x, row = (int)inside_y;
    f32 across = inside_x - (f32)column, down = inside_y - (f32)row;
    GLOBAL const u16 *above = to + stage->to_start + row * stage->to_width + column, *below = above + stage->to_width;
    f32 upper = fma(across, (f32)above[1] - (f32)above[0], (f32)above[0]);
    f32 lower = fma(across, (f32)below[1] - (f32)below[0], (f32)below[0]);
    f32 light = fma(down, lower - upper, upper);
    return (depth > MIN_DEPTH) & (to_x == inside_x) & (to_y == inside_y) ? light : UNSEEN;
}

#define ADD(sum, a, b) sums[sum] = fma(a, b, sums[sum])

DEVICE void add_pixel(const State *state, GLOBAL const u16 *RESTRICT from, int from_width, LOCAL const f32 *warped,
                      f32 v, f32 *sums) {
    f32 middle = warped[0], west = warped[-1], east = warped[1];
    f32 north = warped[-WARPED_WIDTH], south = warped[WARPED_WIDTH];
    f32 seen = min(min(min(west, east), min(north, south)), middle) >= 0.0f ? 1.0f : 0.0f;
    f32 own = (f32)from[0], own_x = (f32)from[1] - (f32)from[-1], own_y = (f32)from[from_width] - (f32)from[-from_width];
    f32 other = fma(middle, state->gain, state->offset);
    f32 other_x = (east - west) * state->gain, other_y = (south - north) * state->gain;

    f32 gx = other_x + own_x, gy = other_y + own_y, dx = other_x - own_x, dy = other_y - own_y;
    f32 residual = other - own, light = fma(other + own, 0.5f, -state->mean_light);
    f32 shared_energy = fma(gx, gx, gy * gy), mismatch = fma(dx, dx, dy * dy), energy = shared_energy + mismatch;
    f32 error = fma(residual, residual, fma(mismatch, MISMATCH_WEIGHT, ERROR_FLOOR * state->strong_gradient));
    f32 room = max(seen - error / fma(shared_energy, EDGE_ALLOWANCE, state->outlier_limit), 0.0f), weight = room * room;
    f32 per_energy = seen / (energy + state->strong_gradient), texture = energy * per_energy;

    sums[PIXELS] += seen;
    ADD(ENERGY, seen, energy);
    sums[TEXTURE] += texture;
    ADD(AGREEMENT, shared_energy - mismatch, per_energy);
    ADD(LOG_ERROR, texture, (f32)(int)float_bits(error));
    ADD(MISMATCH, weight * dx, dx);
    ADD(MISMATCH + 1, weight * dx, dy);
    ADD(MISMATCH + 2, weight * dy, dy);

    f32 slopes[5] = {gx, gx * v, gy, gy * v, gy * v * v}, weighted[5];
    UNROLL for (int i = 0; i < 5; i++) weighted[i] = weight * slopes[i];
    const int first[12] = {0, 0, 1, 0, 0, 0, 1, 2, 2, 2, 3, 4}, second[12] = {0, 1, 1, 2, 3, 4, 4, 2, 3, 4, 4, 4};
    UNROLL for (int i = 0; i < 12; i++) ADD(STATISTICS + i, weighted[first[i]], slopes[second[i]]);
    UNROLL for (int i = 0; i < 5; i++) {
        sums[STATISTICS + 12 + i] += weighted[i];
        ADD(STATISTICS + 17 + i, weighted[i], light);
        ADD(STATISTICS + 22 + i, weighted[i], residual);
    }
    sums[STATISTICS + 27] += weight;
    sums[STATISTICS + 28] += weight * light;
    sums[STATISTICS + 29] += weight * residual;
    ADD(STATISTICS + 30, weight * light, light);
    ADD(STATISTICS + 31, weight * light, residual);
    ADD(STATISTICS + 32, weight * residual, residual);
}

// One moment of a tile: a column sum over the bands, times a power of x, added by halves.
DEVICE f32 tile_moment(LOCAL const f32 *sums, LOCAL const f32 *powers) {
    f32 terms[TILE_WIDTH];
    UNROLL for (int x = 0; x < TILE_WIDTH; x++) {
        f32 column = sums[x];
        UNROLL for (int band = 1; band < BANDS; band++) column += sums[band * TILE_WIDTH + x];
        terms[x] = column * powers[x];
    }
    UNROLL for (int x = 0; x < 16; x++) terms[x] += terms[x + 16];
    UNROLL for (int x = 0; x < 8; x++) terms[x] += terms[x + 8];
    UNROLL for (int x = 0; x < 4; x++) terms[x] += terms[x + 4];
    return (terms[0] + terms[2]) + (terms[1] + terms[3]);
}

KERNEL(TILE_THREADS) accumulate(GLOBAL const Search *RESTRICT search, GLOBAL const u16 *RESTRICT from,
                                GLOBAL const u16 *RESTRICT mask, int has_mask, GLOBAL const u16 *RESTRICT to,
                                GLOBAL f32 *RESTRICT partials) {
    // First the warped tile with a ring round it, then the column sums.
    SHARED f32 tile_values[COLUMN_SUMS * SUMS_STRIDE];
    SHARED f32 powers[5 * (TILE_WIDTH + 1)];
    const State state = search->state;
    if (state.stage >= state.stage_count) return;
    const Stage stage = search->stages[state.stage];
    if (GROUP_X >= stage.tiles) return;
    int column = THREAD % TILE_WIDTH, first_row = THREAD / TILE_WIDTH * stage.band_rows;
    int moment = min(THREAD, USED_MOMENTS - 1), own_sum = MOMENT_SUM[moment], own_power = MOMENT_POWER[moment];
    f32 partial = 0.0f;

    for (int tile = GROUP_X; tile < stage.tiles; tile += PARTIALS) {
        int left = stage.left + tile % stage.tiles_across * TILE_WIDTH;
        int top = stage.top + tile / stage.tiles_across * BANDS * stage.band_rows;
        _Pragma("unroll 5") for (int i = THREAD; i < WARPED_WIDTH * (BANDS * stage.band_rows + 2); i += TILE_THREADS) {
            int x = left - 1 + i % WARPED_WIDTH, y = top - 1 + i / WARPED_WIDTH;
            f32 light = warp_pixel(&state, &stage, to, x, y);
            int counts = x <= stage.right && y <= stage.bottom;
            if (has_mask && counts) counts = mask[stage.from_start + y * stage.from_width + x] >= MASK_THRESHOLD;
            tile_values[i] = counts ? light : UNSEEN;
        }
        BARRIER();

        f32 sums[COLUMN_SUMS];
        UNROLL for (int i = 0; i < COLUMN_SUMS; i++) sums[i] = 0.0f;
        _Pragma("unroll 4") for (int row = first_row; row < first_row + stage.band_rows; row++) {
            // Pixels past the edge are unseen, so whatever is read for them adds nothing.
            int x = min(left + column, stage.right - 1), y = min(top + row, stage.bottom - 1);
            add_pixel(&state, from + stage.from_start + y * stage.from_width + x, stage.from_width,
                      tile_values + (row + 1) * WARPED_WIDTH + column + 1, (f32)y * stage.unit + stage.origin[1], sums);
        }
        BARRIER();

        UNROLL for (int i = 0; i < COLUMN_SUMS; i++) tile_values[i * SUMS_STRIDE + THREAD] = sums[i];
        if (THREAD < TILE_WIDTH) {
            f32 u = (f32)(left + THREAD) * stage.unit + stage.origin[0], power = 1.0f;
            UNROLL for (int i = 0; i < 5; i++, power *= u) powers[i * (TILE_WIDTH + 1) + THREAD] = power;
        }
        BARRIER();
        if (THREAD < USED_MOMENTS)
            partial += tile_moment(tile_values + own_sum * SUMS_STRIDE, powers + own_power * (TILE_WIDTH + 1));
        BARRIER();
    }
    if (THREAD < MOMENTS) partials[GROUP_X * MOMENTS + THREAD] = partial;
}

DEVICE void solve(LOCAL const f32 *normal, u32 unknowns, f32 *step) {
    f32 matrix[ENTRIES], inverse_pivots[UNKNOWNS];
    UNROLL for (int i = 0; i < ENTRIES; i++) matrix[i] = normal[i];
    UNROLL for (int k = 0; k < UNKNOWNS; k++) {
        f32 pivot = matrix[ENTRY(k, k)];
        int is_free = (unknowns >> k & 1) && pivot > MIN_PIVOT * normal[ENTRY(k, k)] + MIN_PIVOT;
        inverse_pivots[k] = is_free ? 1.0f / pivot : 0.0f;
        UNROLL for (int row = 1; row <= UNKNOWNS; row++) {
            if (row <= k) continue;
            f32 factor = matrix[ENTRY(row, k)] * inverse_pivots[k];
            UNROLL for (int column = 1; column < UNKNOWNS; column++)
                if (column > k && column <= row) matrix[ENTRY(row, column)] -= factor * matrix[ENTRY(column, k)];
        }
    }
    UNROLL for (int k = UNKNOWNS - 1; k >= 0; k--) {
        f32 rest = matrix[ENTRY(UNKNOWNS, k)];
        UNROLL for (int row = 1; row < UNKNOWNS; row++)
            if (row > k) rest -= matrix[ENTRY(row, k)] * step[row];
        step[k] = rest * inverse_pivots[k];
    }
}

DEVICE f32 move_by(State *state, const f32 *step, f32 unit) {
    f32 moved = 0.0f;
    UNROLL for (int k = 2; k < UNKNOWNS; k++) moved += fabs(step[k]);
    moved *= 2.0f;
    f32 scale = -4.0f * unit * (MAX_MOVE / (moved > MAX_MOVE ? moved : MAX_MOVE));
    f32 x = step[2] * scale, y = step[3] * scale, zoom = step[4] * scale, roll = step[5] * scale;
    f32 stretch = step[6] * scale, shear = step[7] * scale, pan = step[8] * scale, tilt = step[9] * scale;
    f32 change[9] = {zoom + stretch, shear - roll, x, shear + roll, zoom - stretch, y, pan, tilt, 0.0f}, map[9];
    UNROLL for (int i = 0; i < 9; i++) {
        const f32 *row = state->map + i / 3 * 3, *column = change + i % 3;
        map[i] = state->map[i] + (row[0] * column[0] + row[1] * column[3] + row[2] * column[6]);
    }
    f32 inverse_depth = 1.0f / map[8];
    int is_bounded = inverse_depth > 0.0f;
    UNROLL for (int i = 0; i < 9; i++) is_bounded &= fabs(map[i] *= inverse_depth) < 1e9f;
    UNROLL for (int i = 0; i < 9; i++) state->map[i] = is_bounded ? map[i] : state->map[i];
    return moved;
}

DEVICE f32 expose_by(State *state, const f32 *step) {
    f32 share = min(max(0.5f * step[1], -0.6f), 0.6f);
    f32 gain = state->gain * (1.0f - share) / (1.0f + share);
    f32 offset = (state->offset * (1.0f - share) - step[0] + step[1] * state->mean_light) / (1.0f + share);
    if (gain > 0.001f && gain < 1000.0f && fabs(offset) < 1e8f) state->gain = gain, state->offset = offset;
    return step[1];
}

DEVICE void adapt(State *state, LOCAL const f32 *moments, LOCAL const f32 *normal) {
    state->mean_light += normal[ENTRY(1, 0)] / (normal[0] + 1.0f);
    state->strong_gradient = STRONG_GRADIENT * moments[ENERGY] / (moments[PIXELS] + 1.0f) + 16.0f;
    state->outlier_limit = NO_LIMIT;
    if (state->robust && moments[TEXTURE] > 1.0f)
        state->outlier_limit = OUTLIER_RATIO * bits_float((u32)(moments[LOG_ERROR] / moments[TEXTURE]));
}

KERNEL(256) advance(GLOBAL Search *search, GLOBAL const f32x4 *RESTRICT partials) {
    SHARED f32 slices[SLICES * MOMENTS];
    SHARED f32 moments[MOMENTS];
    SHARED f32 normal[ENTRIES];
    State state = search->state;
    if (state.stage >= state.stage_count) return;
    const Stage stage = search->stages[state.stage];
    GLOBAL Outcome *outcome = search->outcomes + state.stage;
    int signs[4], terms[4];
    UNROLL for (int i = 0; i < 4; i++) {
        signs[i] = ENTRY_SIGN[min(THREAD, ENTRIES - 1) * 4 + i];
        terms[i] = ENTRY_MOMENT[min(THREAD, ENTRIES - 1) * 4 + i];
    }

    if (THREAD < SLICES * MOMENTS / 4) {
        f32 x = 0.0f, y = 0.0f, z = 0.0f, w = 0.0f;
        int end = min(stage.tiles, PARTIALS) * (MOMENTS / 4);
        _Pragma("unroll 8") for (int i = THREAD; i < end; i += SLICES * MOMENTS / 4) {
            f32x4 partial = partials[i];
            x += partial.x, y += partial.y, z += partial.z, w += partial.w;
        }
        slices[4 * THREAD] = x, slices[4 * THREAD + 1] = y, slices[4 * THREAD + 2] = z, slices[4 * THREAD + 3] = w;
    }
    BARRIER();
    if (THREAD < MOMENTS) {
        f32 sum = 0.0f;
        UNROLL for (int slice = 0; slice < SLICES; slice++) sum += slices[slice * MOMENTS + THREAD];
        moments[THREAD] = sum;
        if (THREAD < STATISTICS) outcome->statistics[THREAD] = sum;
    }
    BARRIER();
    if (THREAD < ENTRIES) {
        f32 sum = 0.0f;
        UNROLL for (int i = 0; i < 4; i++) sum += (f32)signs[i] * moments[terms[i]];
        outcome->normal[THREAD] = normal[THREAD] = sum;
    }
    BARRIER();
    if (THREAD != 0) return;

    f32 step[UNKNOWNS];
    solve(normal, stage.unknowns, step);
    f32 moved = move_by(&state, step, stage.unit), gain_change = expose_by(&state, step);
    adapt(&state, moments, normal);
    state.steps++;
    state.steps_in_stage++;
    int settled = moved < TOLERANCE && fabs(gain_change) < 0.05f && state.steps > 1;
    if (state.steps_in_stage >= (settled ? stage.min_steps : stage.max_steps)) {
        UNROLL for (int i = 0; i < 9; i++) outcome->map[i] = state.map[i];
        outcome->gain = state.gain;
        outcome->offset = state.offset;
        state.stage++;
        state.steps_in_stage = 0;
        if (state.stage > 1 && moments[AGREEMENT] <= HOPELESS * moments[TEXTURE]) state.stage_count = state.stage;
    }
    search->state = state;
}
