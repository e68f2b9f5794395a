// Reading views, and scoring a survey with the filter. `cpu/view.rs` explains the steps.

#define TILE_SAMPLES (2 * CROP_CELLS + 4)
#define SURVEY_TILES ((SURVEY_CELLS + CROP_CELLS - 1) / CROP_CELLS)
#define CROP_AREA (CROP_CELLS * CROP_CELLS)
#define SURVEY_AREA (SURVEY_CELLS * SURVEY_CELLS)

typedef struct {
    int centre[2], step[2];
    u32 model;
} ViewProbe;

typedef struct {
    i16 weights[CHANNEL_PAIRS * CROP_AREA][2];
    u8 likelihoods[COLOUR_BINS + 16];
} ViewTables;

typedef struct {
    int products[SPOTS][SPOTS];
    u16 bins[SURVEY_SAMPLES][SURVEY_SAMPLES];
    u8 likelihoods[SURVEY_CELLS][SURVEY_CELLS];
} Survey;

// Where the mail has the probes of crops and then of surveys, and room for each kind.
typedef struct { u32 probes_at, crop_count, crops_at, surveys_at; } Contents;

typedef struct { int start, end, is_inside; } Span;

DEVICE Span span_of(int centre, int step, int offset, int length) {
    int start = (centre + offset * step + 8) >> 4, limit = 16 * length;
    int width = min(((centre + (offset + 1) * step + 8) >> 4) - start, limit);
    Span span;
    span.start = clamp_int(start, 0, limit - width);
    span.end = span.start + width;
    span.is_inside = (int)abs(span.start - start) < width;
    return span;
}

DEVICE u32 byte_pair(f32 low, f32 high) { return (u32)rint(low) | (u32)rint(high) << 8; }
DEVICE u32 signs(f32 value) { return byte_pair(value > 0.0f ? value : 0.0f, value < 0.0f ? -value : 0.0f); }
DEVICE u32 hue(f32 tint) { return signs(HUE_RANGE * tint / (fabs(tint) + HALF_TINT)); }

// Pools the cell whose 4x4 samples start at `first`, writes its pairs of channels `stride` apart, and returns its
// likelihood.
DEVICE u32 make_cell(LOCAL const i16 *first, GLOBAL u16 *cell, int stride) {
    int pools[12] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    NO_UNROLL for (int i = 0; i < 16; i++) {
        int weight = halving_weight(i);
        LOCAL const i16 *here = first + i / 4 * TILE_SAMPLES + i % 4;
        int across = here[1] - here[-1], down = here[TILE_SAMPLES] - here[-TILE_SAMPLES];
        pools[0] += weight * max(across - (int)abs(down), 0);
        pools[1] += weight * max(-across - (int)abs(down), 0);
        pools[2] += weight * max(down - (int)abs(across), 0);
        pools[3] += weight * max(-down - (int)abs(across), 0);
        pools[4] += weight * max(min(across, down), 0);
        pools[5] += weight * max(min(across, -down), 0);
        pools[6] += weight * max(min(-across, down), 0);
        pools[7] += weight * max(min(-across, -down), 0);
        UNROLL for (int plane = 0; plane < 4; plane++) pools[8 + plane] += weight * here[plane * TILE_SAMPLES * TILE_SAMPLES];
    }
    f32 gradients[8], total = 0.0f;
    UNROLL for (int direction = 0; direction < 8; direction++) {
        f32 opposite = (f32)pools[direction < 4 ? direction ^ 1 : 11 - direction];
        gradients[direction] = ((f32)pools[direction] + OPPOSITE_SHARE * opposite) * (direction < 4 ? 1.0f : SQRT_2);
        total += gradients[direction];
    }
    f32 likelihood = (f32)pools[11] * POOL_TO_SHARE;
    f32 say = GRADIENT_RANGE * (1.0f - MASKING + MASKING * (likelihood < 0.5f ? 2.0f * likelihood : 1.0f));
    f32 gain = say * say / (total + FAINT_GRADIENT);
    UNROLL for (int pair = 0; pair < 4; pair++)
        cell[pair * stride] = byte_pair(sqrt(gradients[2 * pair] * gain), sqrt(gradients[2 * pair + 1] * gain));
    cell[4 * stride] = signs(((f32)pools[8] - MIDDLE_GREY) * BRIGHTNESS_GAIN);
    cell[5 * stride] = hue((f32)pools[9]);
    cell[6 * stride] = hue((f32)pools[10]);
    cell[7 * stride] = byte_pair(LIKELIHOOD_RANGE * likelihood, CONTRAST_RANGE * total / (total + 4.0f * FAINT_GRADIENT));
    return (u32)rint(255.0f * likelihood);
}

// One group to a crop, and after those, one to each tile of that size of each survey. A thread takes some samples, and
// then one cell. `coloured` has a bit for each video that has chroma.
KERNEL(256) read_views(EACH(GLOBAL const u32 *RESTRICT, integral), EACH(GLOBAL const u8 *RESTRICT, chroma), int width, int height,
                       u32 coloured, Shares model_shares, GLOBAL const ViewTables *RESTRICT models, GLOBAL u8 *RESTRICT mail,
                       Contents contents, GLOBAL u16 *RESTRICT survey_cells) {
    SHARED ViewProbe asked;
    SHARED i16 samples[4 * TILE_SAMPLES * TILE_SAMPLES];
    GLOBAL u16 *crops = LIST(u16, mail, contents.crops_at);
    GLOBAL Survey *surveys = LIST(Survey, mail, contents.surveys_at);
    int crop_count = contents.crop_count, is_crop = GROUP_X < crop_count, cells = is_crop ? CROP_CELLS : SURVEY_CELLS;
    int tile = is_crop ? 0 : GROUP_X - crop_count, survey = tile / (SURVEY_TILES * SURVEY_TILES);
    int left = tile % SURVEY_TILES * CROP_CELLS, top = tile / SURVEY_TILES % SURVEY_TILES * CROP_CELLS;
    u32 probe_at = contents.probes_at + (is_crop ? GROUP_X : crop_count + survey) * sizeof(ViewProbe);
    fetch_probe(mail + probe_at, sizeof(ViewProbe), (LOCAL u8 *)&asked);
    ViewProbe probe = asked;
    int seat = seat_of(model_shares, probe.model), chroma_width = coloured >> seat & 1 ? (width + 1) / 2 : 0;
    GLOBAL const u32 *integral = OWN(integral, seat);
    GLOBAL const u8 *chroma = OWN(chroma, seat);

    for (int i = THREAD; i < TILE_SAMPLES * TILE_SAMPLES; i += 256) {
        int column = i % TILE_SAMPLES, row = i / TILE_SAMPLES, x = 2 * left + column, y = 2 * top + row;
        Span across = span_of(probe.centre[0], probe.step[0], min(x, 2 * cells + 3) - cells - 2, width);
        Span down = span_of(probe.centre[1], probe.step[1], min(y, 2 * cells + 3) - cells - 2, height);
        u32 total = sum_before(integral, width, across.end, down.end) - sum_before(integral, width, across.start, down.end) -
                    sum_before(integral, width, across.end, down.start) + sum_before(integral, width, across.start, down.start);
        int brightness = (int)rint((f32)total / ((f32)(across.end - across.start) * (f32)(down.end - down.start)));
        int at = 2 * (((down.start + down.end) >> 6) * chroma_width + ((across.start + across.end) >> 6));
        int blue = chroma_width ? chroma[at] : 128, red = chroma_width ? chroma[at + 1] : 128;
        int bin = (brightness & 0xf0) << 4 | CHROMA_LEVELS[blue] << 4 | CHROMA_LEVELS[red];
        if (!across.is_inside || !down.is_inside) bin = COLOUR_BINS;
        samples[i] = brightness;
        samples[i + TILE_SAMPLES * TILE_SAMPLES] = blue - 128;
        samples[i + 2 * TILE_SAMPLES * TILE_SAMPLES] = red - 128;
        samples[i + 3 * TILE_SAMPLES * TILE_SAMPLES] = models[probe.model].likelihoods[bin];
        // Tiles overlap by four samples, which the later one writes.
        if (!is_crop && max(column, row) < 2 * CROP_CELLS && max(x, y) < SURVEY_SAMPLES) surveys[survey].bins[y][x] = bin;
    }
    BARRIER();

    int column = THREAD % CROP_CELLS, row = THREAD / CROP_CELLS, x = left + column, y = top + row;
    if (THREAD >= CROP_AREA || max(x, y) >= cells) return;
    GLOBAL u16 *view = is_crop ? crops + GROUP_X * CHANNEL_PAIRS * CROP_AREA : survey_cells + survey * CHANNEL_PAIRS * SURVEY_AREA;
    u32 likelihood = make_cell(samples + (2 * row + 1) * TILE_SAMPLES + 2 * column + 1, view + y * cells + x, cells * cells);
    if (!is_crop) surveys[survey].likelihoods[y][x] = likelihood;
}

// One group to a row of spots. A thread takes one spot and one pair of channels.
KERNEL(256) score_surveys(GLOBAL const ViewTables *RESTRICT models, GLOBAL u8 *RESTRICT mail, Contents contents,
                          GLOBAL const u16 *RESTRICT survey_cells) {
    SHARED ViewProbe asked;
    SHARED int sums[256];
    int top = GROUP_X % SPOTS, survey = GROUP_X / SPOTS, left = min(THREAD % 32, SPOTS - 1), pair = THREAD / 32, sum = 0;
    fetch_probe(mail + contents.probes_at + (contents.crop_count + survey) * sizeof(ViewProbe), sizeof(ViewProbe), (LOCAL u8 *)&asked);
    GLOBAL const ViewTables *model = models + asked.model;
    GLOBAL const u16 *cells = survey_cells + (survey * CHANNEL_PAIRS + pair) * SURVEY_AREA + top * SURVEY_CELLS + left;
    for (int y = 0; y < CROP_CELLS; y++) {
        UNROLL for (int x = 0; x < CROP_CELLS; x++) {
            int cell = cells[y * SURVEY_CELLS + x], at = pair * CROP_AREA + y * CROP_CELLS + x;
            sum += (cell & 255) * model->weights[at][0] + (cell >> 8) * model->weights[at][1];
        }
    }
    sums[THREAD] = sum;
    BARRIER();
    sum = 0;
    UNROLL for (int other = 0; other < CHANNEL_PAIRS; other++) sum += sums[32 * other + left];
    if (THREAD < SPOTS) LIST(Survey, mail, contents.surveys_at)[survey].products[top][THREAD] = sum;
}
