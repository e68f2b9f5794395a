// Reading patches, with their leaves and their nearest neighbours.

typedef struct {
    int x, y, cell_width, cell_height, shear_x, shear_y;
    f32 scale;
    u32 model, wants;
} Probe;

typedef struct {
    u8 patch[256];
    u16 leaves[16];
    u32 spread;
    f32 early, positive, negative;
} Sample;

// What the threads of a group add up or compare. The last three hold the bits of floats that are not negative.
enum { CELL_SUM, CELL_SQUARES, ROOT_SUM, WEIGHT_SUM, EDGE_SQUARES, PATCH_SUM, PATCH_SQUARES, EARLY, LATE, NEGATIVE, TOTALS };

DEVICE u32 read_cell(GLOBAL const u32 *RESTRICT integral, int width, int height, Probe probe, int column, int row) {
    int left = probe.x + column * probe.cell_width + ((probe.shear_x * (2 * row - 15)) >> 5);
    int top = probe.y + row * probe.cell_height + ((probe.shear_y * (2 * column - 15)) >> 5);
    left = clamp_int(left, 0, 16 * width - probe.cell_width);
    top = clamp_int(top, 0, 16 * height - probe.cell_height);
    int right = left + probe.cell_width, bottom = top + probe.cell_height;
    u32 total = sum_before(integral, width, right, bottom) - sum_before(integral, width, left, bottom) -
                sum_before(integral, width, right, top) + sum_before(integral, width, left, top);
    return cell_mean(total, probe.scale);
}

DEVICE u32 pattern_of(LOCAL const int *cells, int across, int down) {
    int right_less_left = 0, bottom_less_top = 0;
    for (int y = 0; y < 2 * down; y++)
        for (int x = 0; x < 2 * across; x++) {
            int cell = cells[16 * y + x];
            right_less_left += x < across ? -cell : cell;
            bottom_less_top += y < down ? -cell : cell;
        }
    return 2 * (right_less_left < 0) + (bottom_less_top < 0);
}

// How strongly brightness rises around a place, towards the right, left, bottom or top.
DEVICE int edge_root(LOCAL const int *cells, int direction, int place_x, int place_y) {
    int sign = direction % 2 ? -1 : 1, step_x = direction < 2 ? sign : 0, step_y = direction < 2 ? 0 : sign, sum = 0;
    UNROLL for (int i = 0; i < 16; i++) {
        int x = 2 * place_x - 1 + i % 4, y = 2 * place_y - 1 + i / 4;
        int weight = halving_weight(i);
        int to = cells[16 * clamp_int(y + step_y, 0, 15) + clamp_int(x + step_x, 0, 15)];
        int from = cells[16 * clamp_int(y - step_y, 0, 15) + clamp_int(x - step_x, 0, 15)];
        if (x >= 0 && x < 16 && y >= 0 && y < 16) sum += weight * max(to - from, 0);
    }
    return (int)sqrt((f32)sum * 256.0f);
}

// One group to a probe. A thread takes one cell, then one byte of the patch, then some of the model's patches.
KERNEL(256) examine_patches(EACH(GLOBAL const u32 *RESTRICT, integral), int width, int height, Shares model_shares,
                            GLOBAL const Tables *RESTRICT models, GLOBAL u8 *RESTRICT mail, u32 samples_at) {
    SHARED int cells[256];
    SHARED u32 patch[64];
    SHARED u32 leaves[16];
    SHARED u32 totals[TOTALS];
    SHARED Probe asked;
    fetch_probe(mail + GROUP_X * sizeof(Probe), sizeof(Probe), (LOCAL u8 *)&asked);
    Probe probe = asked;
    GLOBAL const Tables *model = models + probe.model;
    GLOBAL Sample *sample = LIST(Sample, mail, samples_at) + GROUP_X;

    int seat = seat_of(model_shares, probe.model);
    u32 cell = read_cell(OWN(integral, seat), width, height, probe, THREAD % 16, THREAD / 16);
    cells[THREAD] = cell;
    if (THREAD < 64) patch[THREAD] = 0;
    if (THREAD < 16) leaves[THREAD] = 0;
    if (THREAD < TOTALS) totals[THREAD] = 0;
    BARRIER();

    if (THREAD < FERNS * FEATURES_PER_FERN && probe.wants & WANTS_LEAVES) {
        int shape = THREAD % FEATURES_PER_FERN, start = 16 * model->features[THREAD][1] + model->features[THREAD][0];
        u32 pattern = pattern_of(cells + start, SHAPES[shape][0], SHAPES[shape][1]);
        atomic_or(&leaves[THREAD / FEATURES_PER_FERN], pattern << 2 * (FEATURES_PER_FERN - 1 - shape));
    }
    int root = edge_root(cells, THREAD / 64, THREAD % 8, THREAD / 8 % 8), weight = TAPER[THREAD % 8] * TAPER[THREAD / 8 % 8];
    add_to(&totals[CELL_SUM], cell);
    add_to(&totals[CELL_SQUARES], cell * cell);
    add_to(&totals[ROOT_SUM], root * weight);
    add_to(&totals[WEIGHT_SUM], weight);
    BARRIER();

    int edge = ((root - (int)(totals[ROOT_SUM] / totals[WEIGHT_SUM])) * weight + 128) >> 8;
    add_to(&totals[EDGE_SQUARES], edge * edge);
    BARRIER();

    f32 stretch = PATCH_LENGTH / sqrt((f32)max(totals[EDGE_SQUARES], 1u));
    u32 value = clamp_int((int)((f32)edge * stretch + 128.5f), 0, 255);
    sample->patch[THREAD] = probe.wants & WANTS_POSITIVES ? value : 0;
    atomic_or(&patch[THREAD / 4], value << 8 * (THREAD % 4));
    add_to(&totals[PATCH_SUM], value);
    add_to(&totals[PATCH_SQUARES], value * value);
    BARRIER();

    u32 sum = totals[PATCH_SUM];
    f32 scale = 1.0f / sqrt((f32)max(256 * totals[PATCH_SQUARES] - sum * sum, 1u));
    int positives = probe.wants & WANTS_POSITIVES ? model->positives : 0;
    int negatives = (probe.wants & WANTS_NEIGHBOURS) == WANTS_NEIGHBOURS ? model->negatives : 0;
    for (int i = THREAD; i < positives + negatives; i += 256) {
        int index = i < positives ? i : MAX_POSITIVES + i - positives;
        u32 products = 0;
        UNROLL for (int part = 0; part < 16; part++) {
            u32x4 other = model->patches[index][part];
            products = dot_bytes(patch[4 * part], other.x, products);
            products = dot_bytes(patch[4 * part + 1], other.y, products);
            products = dot_bytes(patch[4 * part + 2], other.z, products);
            products = dot_bytes(patch[4 * part + 3], other.w, products);
        }
        Moments other = model->moments[index];
        f32 correlation = (f32)(int)(256 * products - sum * other.sum) * other.scale * scale;
        int kind = i >= positives ? NEGATIVE : i < (positives + 1) / 2 ? EARLY : LATE;
        if (correlation > 0.0f) atomic_max(&totals[kind], float_bits(correlation));
    }
    BARRIER();

    if (THREAD < 16) sample->leaves[THREAD] = leaves[THREAD];
    if (THREAD == 0) {
        sample->spread = 256 * totals[CELL_SQUARES] - totals[CELL_SUM] * totals[CELL_SUM];
        sample->early = bits_float(totals[EARLY]);
        sample->positive = bits_float(max(totals[EARLY], totals[LATE]));
        sample->negative = bits_float(totals[NEGATIVE]);
    }
}
