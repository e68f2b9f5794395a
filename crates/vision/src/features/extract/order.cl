// A merge sort of candidates: the kept ones from the strongest down, then those dropped at the border.
// No two keys are equal, so an entry's place is the number of smaller keys, whatever order the detector left.

#define FIRST_RUN 256
#define MERGED_RUNS 8

typedef struct {
    u64 key;
    u32 candidate, padding;
} Rank;

KERNEL(FIRST_RUN) sort_runs(GLOBAL const Candidate *RESTRICT candidates, u32 capacity, GLOBAL u32 *counts,
                            GLOBAL const Retina *RESTRICT retina, int drops, int width, int height,
                            GLOBAL Rank *RESTRICT ranks) {
    SHARED u64 keys[FIRST_RUN];
    u32 count = min(counts[FOUND], capacity), first = (u32)GROUP_X * FIRST_RUN;
    Rank own = {0, GLOBAL_THREAD, 0};
    if (own.candidate < count) {
        Candidate candidate = candidates[own.candidate];
        u32 weakness = ~float_bits(candidate.keypoint.response) & 0x7fffffffu;
        if (drops && crosses_border(retina, candidate.keypoint, width, height)) {
            weakness |= 0x80000000u;
            atomic_add(&counts[DROPPED], 1u);
        }
        own.key = (u64)weakness << 32 | candidate.place;
    }
    keys[THREAD] = own.key;
    BARRIER();
    if (own.candidate >= count) return;
    u32 smaller = 0, length = min(count - first, (u32)FIRST_RUN);
    for (u32 other = 0; other < length; other++) smaller += keys[other] < own.key;
    ranks[first + smaller] = own;
}

// Joins sorted runs, whose length is a power of two. A thread's binary searches go side by side, to hide their latency.
// They read all over, so the groups are small and spread widely.
KERNEL(32) merge_runs(GLOBAL const Rank *RESTRICT runs, u32 capacity, GLOBAL const u32 *RESTRICT counts, u32 length,
                      GLOBAL Rank *RESTRICT merged) {
    u32 count = min(counts[FOUND], capacity);
    if (GLOBAL_THREAD >= count) return;
    Rank own = runs[GLOBAL_THREAD];
    u32 first = GLOBAL_THREAD / length / MERGED_RUNS * MERGED_RUNS * length, smaller[MERGED_RUNS];
    UNROLL for (int run = 0; run < MERGED_RUNS; run++) smaller[run] = 0;
    for (u32 leap = length; leap > 0; leap >>= 1) {
        UNROLL for (int run = 0; run < MERGED_RUNS; run++) {
            u32 tried = smaller[run] + leap;
            u64 last = (u64)first + (u64)run * length + tried - 1;
            int exists = tried <= length && last < count;
            if (runs[exists ? last : 0].key < own.key && exists) smaller[run] = tried;
        }
    }
    UNROLL for (int run = 0; run < MERGED_RUNS; run++) first += smaller[run];
    merged[first] = own;
}

// Lists at most `limit` kept keypoints, then at most `limit` dropped ones.
KERNEL(256) keep_strongest(GLOBAL const Candidate *RESTRICT candidates, u32 capacity, GLOBAL u32 *counts,
                           GLOBAL const Rank *RESTRICT ranks, u32 limit, GLOBAL Keypoint *RESTRICT keypoints) {
    u32 dropped = counts[DROPPED], inside = min(counts[FOUND], capacity) - dropped, kept = min(inside, limit);
    u32 slot = GLOBAL_THREAD;
    if (slot == 0) counts[KEPT] = kept;
    if (slot >= kept + min(dropped, limit)) return;
    keypoints[slot] = candidates[ranks[slot < kept ? slot : slot - kept + inside].candidate].keypoint;
}
