// The split search, as in cpu/search.rs. A team of threads takes one feature, and shares out the samples.
// Histograms are integers, so the order of their atomic sums does not matter.
//
// A draw holds the numbers of its samples, and then their weights.

#define MAX_TEAMS 8
// How many of its values a thread keeps between its two passes.
#define KEPT_VALUES 16

typedef struct {
    u32 feature;
    f32 cost;
} Scored;

typedef struct {
    u32 features, samples, positives;
    // The words in a row of the table, and the row that holds the normalisers.
    u32 stride, last_row;
    u32 total_positive, total_negative, counts_errors;
    // The threads in a team: 32 or the whole group.
    u32 team;
} Search;

// Copies the drawn samples' columns, so that neighbouring threads read neighbouring words.
KERNEL(256) gather_samples(GLOBAL const i32 *RESTRICT table, u32 table_stride, GLOBAL const u32 *RESTRICT draw,
                           Search search, GLOBAL i32 *RESTRICT drawn) {
    if (GLOBAL_THREAD >= search.samples) return;
    table += draw[GLOBAL_THREAD];
    UNROLL for (int next = 0; next < ROWS_TOGETHER; next++) {
        u32 row = GROUP_Y * ROWS_TOGETHER + next;
        i32 entry = table[min(row, search.last_row) * table_stride];
        if (row <= search.last_row) drawn[row * search.stride + GLOBAL_THREAD] = entry;
    }
}

DEVICE f32 impurity(Search search, u32 positive_weight, u32 negative_weight) {
    f32 positive = (f32)positive_weight, negative = (f32)negative_weight;
    return search.counts_errors ? min(positive, negative) : positive * negative / max(positive + negative, 1.0f);
}

DEVICE f32 split_cost(Search search, u32 positive, u32 negative) {
    return impurity(search, positive, negative) +
           impurity(search, search.total_positive - positive, search.total_negative - negative);
}

// Turns a float's bits into an integer that sorts as the float does, and back.
DEVICE i32 sortable(i32 bits) { return bits < 0 ? bits ^ 0x7fffffff : bits; }

// What a team finds out about a Haar feature. The floats are `sortable`.
typedef struct {
    u32 histogram[2 * HAAR_BINS];
    i32 low, high, least;
} Tally;

// With the `size` of a team as a constant, each row's address is worked out once.
DEVICE void score_haar(int size, GLOBAL const i32 *RESTRICT drawn, GLOBAL const Probe *RESTRICT probes,
                       GLOBAL const u32 *RESTRICT draw, Search search, GLOBAL Scored *features, LOCAL Tally *tallies) {
    int team = THREAD / size, member = THREAD % size;
    u32 index = GROUP_X * (256 / size) + team;
    Probe probe = load_probe(probes + features[min(index, search.features - 1)].feature);
    GLOBAL const u32 *weights = draw + search.samples + member;
    GLOBAL const i32 *sums = drawn + member, *normalisers = sums + search.last_row * search.stride;
    LOCAL Tally *tally = tallies + team;

    for (int bin = member; bin < 2 * HAAR_BINS; bin += size) tally->histogram[bin] = 0;
    if (member == 0) tally->low = tally->least = 0x7fffffff, tally->high = -0x7fffffff;
    BARRIER();

    // Samples are counted from the thread's first.
    int samples = (int)search.samples - member, positives = (int)search.positives - member;
#define VALUE(i) haar_value(sums + (i), search.stride, &probe, bits_float(normalisers[i]))
    f32 low = 3e38f, high = -3e38f, values[KEPT_VALUES];
    UNROLL for (int turn = 0; turn < KEPT_VALUES; turn++) {
        if (turn * size >= samples) continue;
        values[turn] = VALUE(turn * size);
        low = min(low, values[turn]);
        high = max(high, values[turn]);
    }
    for (int i = KEPT_VALUES * size; i < samples; i += size) {
        f32 value = VALUE(i);
        low = min(low, value);
        high = max(high, value);
    }
    atomic_min(&tally->low, sortable(float_bits(low)));
    atomic_max(&tally->high, sortable(float_bits(high)));
    BARRIER();

    low = bits_float(sortable(tally->low));
    high = bits_float(sortable(tally->high));
    f32 scale = high > low ? (f32)(HAAR_BINS - 1) / (high - low) : 0.0f;
#define COUNT(i, value) \
    atomic_add(&tally->histogram[(u32)rint(((value) - low) * scale) % HAAR_BINS + ((i) < positives ? 0 : HAAR_BINS)], weights[i])
    UNROLL for (int turn = 0; turn < KEPT_VALUES; turn++)
        if (turn * size < samples) COUNT(turn * size, values[turn]);
    for (int i = KEPT_VALUES * size; i < samples; i += size) COUNT(i, VALUE(i));
    BARRIER();

    // A thread tries the splits after two bins.
    if (2 * member < HAAR_BINS) {
        LOCAL const u32 *of_positives = tally->histogram, *of_negatives = of_positives + HAAR_BINS;
        u32 positive = of_positives[2 * member] + of_positives[2 * member + 1];
        u32 negative = of_negatives[2 * member] + of_negatives[2 * member + 1];
#ifdef HAS_WARPS
        positive = warp_running_sum(positive), negative = warp_running_sum(negative);
#else
        for (int bin = 0; bin < 2 * member; bin++) positive += of_positives[bin], negative += of_negatives[bin];
#endif
        f32 first = split_cost(search, positive - of_positives[2 * member + 1], negative - of_negatives[2 * member + 1]);
        atomic_min(&tally->least, (i32)float_bits(min(first, split_cost(search, positive, negative))));
    }
    BARRIER();

    if (member == 0 && index < search.features) features[index].cost = bits_float(tally->least);
}

#define HAAR_COSTS(name, size)                                                                                        \
    KERNEL(256) name(GLOBAL const i32 *RESTRICT drawn, GLOBAL const Probe *RESTRICT probes,                           \
                     GLOBAL const u32 *RESTRICT draw, Search search, GLOBAL Scored *features) {                       \
        SHARED Tally tallies[256 / size];                                                                             \
        score_haar(size, drawn, probes, draw, search, features, tallies);                                             \
    }
HAAR_COSTS(haar_costs_by_teams, 32)
HAAR_COSTS(haar_costs, 256)

KERNEL(256) lbp_costs(GLOBAL const i32 *RESTRICT drawn, GLOBAL const Probe *RESTRICT probes,
                      GLOBAL const u32 *RESTRICT draw, Search search, GLOBAL Scored *features) {
    SHARED u32 histograms[MAX_TEAMS * 2 * LBP_CODES];
    SHARED u32 left_positive[MAX_TEAMS], left_negative[MAX_TEAMS];
    int team = THREAD / search.team, member = THREAD % search.team;
    u32 index = GROUP_X * (THREADS / search.team) + team;
    GLOBAL const u32 *weights = draw + search.samples;
    Probe probe = load_probe(probes + features[min(index, search.features - 1)].feature);
    LOCAL u32 *histogram = histograms + team * 2 * LBP_CODES;

    for (int bin = member; bin < 2 * LBP_CODES; bin += search.team) histogram[bin] = 0;
    if (member == 0) left_positive[team] = left_negative[team] = 0;
    BARRIER();

    for (u32 i = member; i < search.samples; i += search.team) {
        u32 code = lbp_code(drawn + i, search.stride, &probe);
        atomic_add(&histogram[code + (i >= search.positives ? LBP_CODES : 0)], weights[i]);
    }
    BARRIER();

    u64 odds_for = search.counts_errors ? 1 : search.total_positive;
    u64 odds_against = search.counts_errors ? 1 : search.total_negative;
    u32 positive = 0, negative = 0;
    for (int code = member; code < LBP_CODES; code += search.team)
        if (histogram[code] * odds_against > histogram[LBP_CODES + code] * odds_for)
            positive += histogram[code], negative += histogram[LBP_CODES + code];
    atomic_add(&left_positive[team], positive);
    atomic_add(&left_negative[team], negative);
    BARRIER();

    if (member == 0 && index < search.features)
        features[index].cost = split_cost(search, left_positive[team], left_negative[team]);
}

DEVICE u64 rank_of(GLOBAL const Scored *scored, u32 shuffler) {
    u32x2 words = *(GLOBAL const u32x2 *)scored;
    return (u64)words.y << 32 | words.x * shuffler;
}

// Copies the `wanted` features of the lowest ranks, in any order. One group finds the highest of them byte by byte.
KERNEL(WIDE_GROUP) keep_cheapest(GLOBAL const Scored *RESTRICT features, u32 count, u32 wanted, u32 shuffler,
                                 GLOBAL Scored *RESTRICT kept) {
    SHARED u32 counts[WIDE_GROUP], scratch[WIDE_GROUP], found[3], length;
    if (THREAD == 0) length = 0;
    u64 leading = 0;
    int shift = 64;
    // Of the `open` ranks that start with the `leading` bytes, `wanted` are yet to be chosen.
    for (u32 open = count + 1; open > wanted; open = found[2]) {
        shift -= 8;
        counts[THREAD] = 0;
        BARRIER();
        _Pragma("unroll 4") for (u32 index = THREAD; index < count; index += WIDE_GROUP) {
            u64 rank = rank_of(features + index, shuffler) >> shift;
            if (rank >> 8 == leading) atomic_add(&counts[rank & 255], 1u);
        }
        BARRIER();
        u32 total, own = counts[THREAD], through = group_running_sum(own, scratch, &total);
        if (through - own < wanted && wanted <= through) found[0] = THREAD, found[1] = through - own, found[2] = own;
        BARRIER();
        leading = leading << 8 | found[0];
        wanted -= found[1];
    }
    _Pragma("unroll 4") for (u32 index = THREAD; index < count; index += WIDE_GROUP)
        if (rank_of(features + index, shuffler) >> shift <= leading) kept[atomic_add(&length, 1u)] = features[index];
}

typedef struct {
    u32 samples, stride, last_row, is_lbp, values_at;
} Report;

// Writes the features that are left, and from byte `values_at` on their values on every sample.
KERNEL(256) report_finalists(GLOBAL const i32 *RESTRICT table, GLOBAL const Probe *RESTRICT probes,
                             GLOBAL const Scored *RESTRICT finalists, Report report, GLOBAL u8 *RESTRICT answers) {
    u32 i = GLOBAL_THREAD;
    if (i >= report.samples) return;
    if (i == 0) ((GLOBAL Scored *)answers)[GROUP_Y] = finalists[GROUP_Y];
    Probe probe = load_probe(probes + finalists[GROUP_Y].feature);
    f32 normaliser = bits_float(table[report.last_row * report.stride + i]);
    ((GLOBAL f32 *)(answers + report.values_at))[GROUP_Y * report.samples + i] =
        report.is_lbp ? (f32)lbp_code(table + i, report.stride, &probe) : haar_value(table + i, report.stride, &probe, normaliser);
}
