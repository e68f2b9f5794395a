// The split search, as in cpu/search.rs. A team of threads takes one feature, and shares out the samples.
// Histograms are integers, so the order of their atomic sums does not matter.
//
// A request holds the drawn samples, their weights and the features to score, end to end.

#define MAX_TEAMS 8
#define HAAR_BINS 64
#define LBP_CODES 256

typedef struct {
    u32 features, samples, positives;
    // The words in a row of the table, and the row that holds the normalisers.
    u32 stride, last_row;
    u32 total_positive, total_negative, counts_errors;
    // The threads in a team: 32 or the whole group.
    u32 team;
} Search;

// Copies the drawn samples' columns, so that neighbouring threads read neighbouring words.
KERNEL(256) gather_samples(GLOBAL const i32 *RESTRICT table, u32 table_stride, GLOBAL const u32 *RESTRICT request,
                           Search search, GLOBAL i32 *RESTRICT drawn) {
    u32 i = GLOBAL_THREAD, row = GROUP_Y;
    if (i < search.samples) drawn[row * search.stride + i] = table[row * table_stride + request[i]];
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

KERNEL(256) haar_costs(GLOBAL const i32 *RESTRICT drawn, GLOBAL const Probe *RESTRICT probes,
                       GLOBAL const u32 *RESTRICT request, Search search, GLOBAL f32 *RESTRICT costs) {
    SHARED u32 histograms[MAX_TEAMS * 2 * HAAR_BINS];
    SHARED i32 lows[MAX_TEAMS], highs[MAX_TEAMS], least[MAX_TEAMS];
    int team = THREAD / search.team, member = THREAD % search.team;
    u32 index = GROUP_X * (THREADS / search.team) + team;
    GLOBAL const u32 *weights = request + search.samples, *features = weights + search.samples;
    Probe probe = probes[features[min(index, search.features - 1)]];
    GLOBAL const i32 *normalisers = drawn + search.last_row * search.stride;
    LOCAL u32 *histogram = histograms + team * 2 * HAAR_BINS;

    for (int bin = member; bin < 2 * HAAR_BINS; bin += search.team) histogram[bin] = 0;
    if (member == 0) lows[team] = least[team] = 0x7fffffff, highs[team] = -0x7fffffff;
    BARRIER();

    f32 low = 3e38f, high = -3e38f;
    for (u32 i = member; i < search.samples; i += search.team) {
        f32 value = haar_value(drawn + i, search.stride, &probe, bits_float(normalisers[i]));
        low = min(low, value);
        high = max(high, value);
    }
    atomic_min(&lows[team], sortable(float_bits(low)));
    atomic_max(&highs[team], sortable(float_bits(high)));
    BARRIER();

    low = bits_float(sortable(lows[team]));
    high = bits_float(sortable(highs[team]));
    f32 scale = high > low ? (f32)(HAAR_BINS - 1) / (high - low) : 0.0f;
    for (u32 i = member; i < search.samples; i += search.team) {
        f32 value = haar_value(drawn + i, search.stride, &probe, bits_float(normalisers[i]));
        u32 bin = (u32)rint((value - low) * scale) % HAAR_BINS;
        atomic_add(&histogram[2 * bin + (i >= search.positives)], weights[i]);
    }
    BARRIER();

    if (2 * member < HAAR_BINS) {
        u32 positive = 0, negative = 0;
        i32 best = 0x7fffffff;
        for (int bin = 0; bin < 2 * member; bin++) positive += histogram[2 * bin], negative += histogram[2 * bin + 1];
        for (int bin = 2 * member; bin < 2 * member + 2; bin++) {
            positive += histogram[2 * bin], negative += histogram[2 * bin + 1];
            best = min(best, (i32)float_bits(split_cost(search, positive, negative)));
        }
        atomic_min(&least[team], best);
    }
    BARRIER();

    if (member == 0 && index < search.features) costs[index] = bits_float(least[team]);
}

KERNEL(256) lbp_costs(GLOBAL const i32 *RESTRICT drawn, GLOBAL const Probe *RESTRICT probes,
                      GLOBAL const u32 *RESTRICT request, Search search, GLOBAL f32 *RESTRICT costs) {
    SHARED u32 histograms[MAX_TEAMS * 2 * LBP_CODES];
    SHARED u32 left_positive[MAX_TEAMS], left_negative[MAX_TEAMS];
    int team = THREAD / search.team, member = THREAD % search.team;
    u32 index = GROUP_X * (THREADS / search.team) + team;
    GLOBAL const u32 *weights = request + search.samples, *features = weights + search.samples;
    Probe probe = probes[features[min(index, search.features - 1)]];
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
        costs[index] = split_cost(search, left_positive[team], left_negative[team]);
}
