// Normalises, projects, encodes and looks up a batch of pictures. See panels.rs for the layout of the basis and gallery.
//
// The two products give a group 64 probes and a panel of 64 vectors, and each of its 256 threads 4 by 4 of the sums.

#define QUADS (PANEL_WIDTH / 4)
#define NO_PRODUCT (-0x7fffffff - 1)

typedef struct {
    // Probes; pixels and words in a picture; the words that one group projects.
    i32 count, area, depth, depth_per_group;
    // Sums with the basis for each probe, without and with padding.
    i32 components, sums_stride;
    // A code's axes, its numbers, and its words with padding.
    i32 axes, code_len, code_depth;
    // The gallery is searched in runs of panels.
    i32 panels, panels_per_run, runs;
    f32 ramp_energy, unit_energy, residual_weight;
} Shape;

typedef struct {
    i32 product;
    u32 entry;
} Hit;

DEVICE int is_better(Hit hit, Hit best) {
    return hit.product > best.product || (hit.product == best.product && hit.entry < best.entry);
}

// `sum` plus the dot product of four unsigned bytes and four signed ones.
DEVICE int dot_weights(u32 pixels, u32 weights, int sum) {
#if NVIDIA_ARCH >= 610
    asm("dp4a.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(pixels), "r"(weights));
#else
    UNROLL for (int shift = 0; shift < 32; shift += 8) sum += (int)(pixels >> shift & 255) * (i8)(weights >> shift);
#endif
    return sum;
}

// The twin of lighting.rs. A group takes one picture, and clears its sums for `project`.
KERNEL(256) normalize_pictures(Shape shape, GLOBAL u8 *RESTRICT pictures, GLOBAL const i16 *RESTRICT ramp,
                               GLOBAL const i8 *RESTRICT mean, GLOBAL u32 *RESTRICT energies,
                               GLOBAL i32 *RESTRICT sums) {
    SHARED u32 scratch[256];
    int area = shape.area, sums_stride = shape.sums_stride;
    GLOBAL u8 *pixels = pictures + GROUP_X * shape.depth * 4;
    u32 my_sum = 0, my_squares = 0, my_energy = 0, sum, squares, tilt_bits, energy;
    int my_tilt = 0;
    for (int i = THREAD; i < area; i += 256) {
        int pixel = (int)rint(sqrt(255.0f * (f32)pixels[i]));
        pixels[i] = (u8)pixel;
        my_sum += pixel;
        my_squares += pixel * pixel;
        my_tilt += pixel * ramp[i];
    }
    group_running_sum(my_sum, scratch, &sum);
    group_running_sum(my_squares, scratch, &squares);
    group_running_sum((u32)my_tilt, scratch, &tilt_bits);

    f32 count = (f32)area, tilt = (f32)(int)tilt_bits;
    f32 scatter = (f32)((i64)area * (i64)squares - (i64)sum * (i64)sum) / count;
    f32 slope = tilt / shape.ramp_energy;
    f32 variance = (scatter - slope * tilt) / count;
    int is_blank = variance < BLANK_VARIANCE;
    f32 gain = is_blank ? 0.0f : rint(CONTRAST * (f32)(1 << FRACTION_BITS) / sqrt(variance));
    int pixel_gain = (int)gain, ramp_gain = -(int)rint(slope * gain);
    int base = (1 << (FRACTION_BITS - 1)) - (int)rint((f32)sum / count * gain);
    for (int i = THREAD; i < area; i += 256) {
        int evened = (pixel_gain * pixels[i] + ramp_gain * ramp[i] + base) >> FRACTION_BITS;
        int difference = is_blank ? 0 : clamp_int(evened - mean[i], -128, 127);
        pixels[i] = (u8)(difference + 128);
        my_energy += difference * difference;
    }
    group_running_sum(my_energy, scratch, &energy);
    if (THREAD == 0) energies[GROUP_X] = is_blank ? 0xffffffffu : energy;
    for (int i = THREAD; i < sums_stride; i += 256) sums[GROUP_X * sums_stride + i] = 0;
}

// Adds the products of pictures and basis to `sums`. The grid is probes by panels by parts of the depth.
KERNEL(256) project(Shape shape, GLOBAL const u32x4 *RESTRICT pictures, GLOBAL const u32x4 *RESTRICT basis,
                    GLOBAL i32 *sums) {
    SHARED u32x4 probe_words[256];
    SHARED u32x4 basis_words[256];
    int count = shape.count, depth = shape.depth, span = shape.depth_per_group;
    int quad = THREAD % QUADS, first_row = THREAD / QUADS * 4;
    int loaded = min(GROUP_X * 64 + THREAD / 4, count - 1), end = min(depth, (GROUP_Z + 1) * span);
    int totals[4][4];
    UNROLL for (int i = 0; i < 16; i++) totals[i / 4][i % 4] = 0;

    for (int start = GROUP_Z * span; start < end; start += WORD_STEP) {
        probe_words[THREAD] = pictures[(loaded * depth + start) / 4 + THREAD % 4];
        basis_words[THREAD] = basis[(GROUP_Y * depth + start) * QUADS + THREAD];
        BARRIER();
        UNROLL for (int part = 0; part < 4; part++) {
            UNROLL for (int row = 0; row < 4; row++) {
                u32x4 probe = probe_words[(first_row + row) * 4 + part];
                u32 words[4] = {probe.x, probe.y, probe.z, probe.w};
                UNROLL for (int word = 0; word < 4; word++) {
                    u32x4 weights = basis_words[(part * 4 + word) * QUADS + quad];
                    totals[row][0] = dot_weights(words[word], weights.x, totals[row][0]);
                    totals[row][1] = dot_weights(words[word], weights.y, totals[row][1]);
                    totals[row][2] = dot_weights(words[word], weights.z, totals[row][2]);
                    totals[row][3] = dot_weights(words[word], weights.w, totals[row][3]);
                }
            }
        }
        BARRIER();
    }
    UNROLL for (int i = 0; i < 16; i++) {
        int probe = GROUP_X * 64 + first_row + i / 4;
        if (probe < count)
            atomic_add(&sums[(probe * GROUPS_Y + GROUP_Y) * PANEL_WIDTH + quad * 4 + i % 4], totals[i / 4][i % 4]);
    }
}

// The twin of `Space::encode`. A group takes one probe, and writes its code into a panel. The search reads whole
// panels, so groups past the last probe repeat it.
KERNEL(128) encode(Shape shape, GLOBAL const i32 *RESTRICT sums, GLOBAL const u32 *RESTRICT energies,
                   GLOBAL const i32 *RESTRICT offsets, GLOBAL const f32 *RESTRICT scales,
                   GLOBAL const f32 *RESTRICT metric, GLOBAL i16 *RESTRICT codes) {
    SHARED f32 coefficients[MAX_COMPONENTS];
    SHARED f32 axes[MAX_COMPONENTS];
    SHARED f32 scale[1];
    int probe = min(GROUP_X, shape.count - 1);
    int components = shape.components, axis_count = shape.axes, code_depth = shape.code_depth;
    for (int i = THREAD; i < components; i += 128)
        coefficients[i] = (f32)(sums[probe * shape.sums_stride + i] - offsets[i]) * scales[i];
    BARRIER();
    for (int axis = THREAD; axis < axis_count; axis += 128) {
        f32 sum = 0.0f;
        for (int i = 0; i < components; i++) sum += coefficients[i] * metric[i * axis_count + axis];
        axes[axis] = sum;
    }
    BARRIER();
    if (THREAD == 0) {
        f32 explained = 0.0f;
        for (int i = 0; i < components; i++) explained += coefficients[i] * coefficients[i];
        f32 squared = 1.0f + shape.residual_weight * max((f32)energies[probe] / shape.unit_energy - explained, 0.0f);
        for (int axis = 0; axis < axis_count; axis++) squared += axes[axis] * axes[axis];
        scale[0] = CODE_LENGTH / sqrt(squared);
    }
    BARRIER();
    for (int i = THREAD; i < 2 * code_depth; i += 128) {
        f32 axis = i < axis_count ? axes[i] : i == axis_count ? 1.0f : 0.0f;
        int word = (GROUP_X / PANEL_WIDTH * code_depth + i / 2) * PANEL_WIDTH + GROUP_X % PANEL_WIDTH;
        codes[word * 2 + i % 2] = (i16)(int)rint(axis * scale[0]);
    }
}

// Spreads a thread's four words over two rows of floats, in which sums of codes' products are exact.
DEVICE void unpack(u32x4 words, LOCAL f32x4 *numbers) {
    UNROLL for (int part = 0; part < 2; part++) {
        f32x4 four;
        four.x = (f32)(i16)(words.x >> 16 * part);
        four.y = (f32)(i16)(words.y >> 16 * part);
        four.z = (f32)(i16)(words.z >> 16 * part);
        four.w = (f32)(i16)(words.w >> 16 * part);
        numbers[(THREAD / QUADS * 2 + part) * QUADS + THREAD % QUADS] = four;
    }
}

// Finds each probe's best entry in each run of panels. The grid is probes by runs.
KERNEL(256) search(Shape shape, GLOBAL const u32x4 *RESTRICT codes, GLOBAL const u32x4 *RESTRICT gallery,
                   GLOBAL Hit *RESTRICT candidates) {
    SHARED f32x4 probe_numbers[2 * WORD_STEP * QUADS];
    SHARED f32x4 entry_numbers[2 * WORD_STEP * QUADS];
    SHARED Hit finalists[QUADS * 64];
    int count = shape.count, depth = shape.code_depth, span = shape.panels_per_run;
    int quad = THREAD % QUADS, row_quad = THREAD / QUADS;
    Hit best[4];
    UNROLL for (int row = 0; row < 4; row++) best[row].product = NO_PRODUCT, best[row].entry = 0;

    for (int panel = GROUP_Y * span; panel < min(shape.panels, (GROUP_Y + 1) * span); panel++) {
        f32 totals[4][4];
        UNROLL for (int i = 0; i < 16; i++) totals[i / 4][i % 4] = 0.0f;
        for (int start = 0; start < depth; start += WORD_STEP) {
            unpack(codes[(GROUP_X * depth + start) * QUADS + THREAD], probe_numbers);
            unpack(gallery[(panel * depth + start) * QUADS + THREAD], entry_numbers);
            BARRIER();
            int numbers = min(2 * WORD_STEP, shape.code_len - 2 * start);
            for (int i = 0; i < numbers; i++) {
                f32x4 probe = probe_numbers[i * QUADS + row_quad], entry = entry_numbers[i * QUADS + quad];
                f32 rows[4] = {probe.x, probe.y, probe.z, probe.w}, columns[4] = {entry.x, entry.y, entry.z, entry.w};
                UNROLL for (int j = 0; j < 16; j++)
                    totals[j / 4][j % 4] = fma(rows[j / 4], columns[j % 4], totals[j / 4][j % 4]);
            }
            BARRIER();
        }
        UNROLL for (int i = 0; i < 16; i++) {
            int product = (int)totals[i / 4][i % 4];
            if (product > best[i / 4].product)
                best[i / 4].product = product, best[i / 4].entry = panel * PANEL_WIDTH + quad * 4 + i % 4;
        }
    }
    UNROLL for (int row = 0; row < 4; row++) finalists[quad * 64 + row_quad * 4 + row] = best[row];
    BARRIER();
    if (THREAD < 64 && GROUP_X * 64 + THREAD < count) {
        Hit winner = finalists[THREAD];
        for (int i = 1; i < QUADS; i++)
            if (is_better(finalists[i * 64 + THREAD], winner)) winner = finalists[i * 64 + THREAD];
        candidates[GROUP_Y * count + GROUP_X * 64 + THREAD] = winner;
    }
}

// Keeps the best of each probe's candidates.
KERNEL(64) pick(Shape shape, GLOBAL const Hit *RESTRICT candidates, GLOBAL Hit *RESTRICT hits) {
    int probe = GLOBAL_THREAD, count = shape.count;
    if (probe >= count) return;
    Hit winner = candidates[probe];
    for (int run = 1; run < shape.runs; run++) {
        Hit hit = candidates[run * count + probe];
        if (is_better(hit, winner)) winner = hit;
    }
    hits[probe] = winner;
}
