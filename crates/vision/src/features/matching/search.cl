// Two-nearest search. A group takes 256 queries and one slice of the candidates. Earlier launches have done the
// `skipped` queries.

#define BATCH 64
#define NONE 0xffffffffu
// A Hamming distance and an index share a word, so that ordering the words orders ties by index.
#define INDEX_BITS 22

typedef struct {
    u32 costs[2], indexes[2], compared;
} Nearest;

#define SEARCH_PARAMETERS                                                                                              \
    GLOBAL const u32x4 *RESTRICT query, u32 skipped, u32 queries, GLOBAL const u32x4 *RESTRICT train, u32 trains,      \
        u32 slice_length, u32 threshold, GLOBAL Nearest *RESTRICT by_slice

DEVICE void offer(Nearest *nearest, u32 cost, u32 index) {
    if (cost < nearest->costs[0]) {
        nearest->costs[1] = nearest->costs[0], nearest->indexes[1] = nearest->indexes[0];
        nearest->costs[0] = cost, nearest->indexes[0] = index;
    } else if (cost < nearest->costs[1]) {
        nearest->costs[1] = cost, nearest->indexes[1] = index;
    }
}

DEVICE void offer_key(u32 *keys, u32 key) {
    keys[1] = min(keys[1], max(keys[0], key));
    keys[0] = min(keys[0], key);
}

DEVICE Nearest unpack_keys(const u32 *keys, u32 compared) {
    Nearest nearest;
    UNROLL for (int rank = 0; rank < 2; rank++) {
        nearest.costs[rank] = keys[rank] == NONE ? NONE : keys[rank] >> INDEX_BITS;
        nearest.indexes[rank] = keys[rank] == NONE ? NONE : keys[rank] & ((1u << INDEX_BITS) - 1);
    }
    nearest.compared = compared;
    return nearest;
}

// Counting bits is the slowest step, so three of the four words first go through a carry-save adder.
DEVICE u32 distance_128(u32x4 first, u32x4 second) {
    u32 x = first.x ^ second.x, y = first.y ^ second.y, z = first.z ^ second.z;
    return count_ones(x ^ y ^ z) + 2 * count_ones((x & y) | (z & (x | y))) + count_ones(first.w ^ second.w);
}

// One thread to a query. Candidates whose first 128 bits differ by more than `threshold` are skipped.
DEVICE void search_in_batches(SEARCH_PARAMETERS, LOCAL u32x4 *batch) {
    u32x4 own[4];
    UNROLL for (int part = 0; part < 4; part++) own[part] = query[4 * (skipped + min(GLOBAL_THREAD, queries - 1)) + part];
    u32 keys[2] = {NONE, NONE}, compared = 0, start = GROUP_Y * slice_length, end = min(start + slice_length, trains);
    for (u32 first = start; first < end; first += BATCH) {
        u32 count = min(end - first, (u32)BATCH);
        if ((u32)THREAD < 4 * count) batch[THREAD] = train[4 * first + THREAD];
        BARRIER();
        for (u32 i = 0; i < count; i++) {
            u32 cost = distance_128(own[0], batch[4 * i]);
            if (threshold < 128 && cost > threshold) continue;
            UNROLL for (int part = 1; part < 4; part++) cost += distance_128(own[part], batch[4 * i + part]);
            offer_key(keys, cost << INDEX_BITS | (first + i));
            compared++;
        }
        BARRIER();
    }
    if (GLOBAL_THREAD < queries) by_slice[GROUP_Y * queries + GLOBAL_THREAD] = unpack_keys(keys, compared);
}

KERNEL(256) search_by_saccade(SEARCH_PARAMETERS) {
    SHARED u32x4 batch[4 * BATCH];
    search_in_batches(query, skipped, queries, train, trains, slice_length, threshold, by_slice, batch);
}

// Only Ampere, Ada and Hopper have the one-bit matrix instruction. For Blackwell the compiler emulates it.
#if NVIDIA_ARCH >= 800 && NVIDIA_ARCH < 1000

// Adds the bits that 16 queries share with 8 candidates, over 256 bits that four lanes hold between them.
DEVICE void count_shared(u32 *sums, u32 upper_first, u32 lower_first, u32 upper_second, u32 lower_second, u32 first, u32 second) {
    asm("mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
        : "r"(upper_first), "r"(lower_first), "r"(upper_second), "r"(lower_second), "r"(first), "r"(second));
}

// On the tensor cores, as |a & ~b| + |~a & b|. A warp takes 32 queries; a lane sees 4 of them and 2 of every 8 candidates.
KERNEL(256) search_bits(SEARCH_PARAMETERS) {
    u32 row = LANE >> 2, part = LANE & 3, first_query = GLOBAL_THREAD - LANE + row, keys[4][2];
    u32x4 own[4];
    UNROLL for (int i = 0; i < 4; i++) {
        own[i] = query[4 * (skipped + min(first_query + 8 * i, queries - 1)) + part];
        keys[i][0] = keys[i][1] = NONE;
    }
    u32 start = GROUP_Y * slice_length, end = min(start + slice_length, trains);
    _Pragma("unroll 2") for (u32 first = start; first < end; first += 8) {
        u32x4 other = train[4 * min(first + row, trains - 1) + part];
        UNROLL for (int i = 0; i < 4; i += 2) {
            u32x4 upper = own[i], lower = own[i + 1];
            u32 costs[4] = {0, 0, 0, 0};
            count_shared(costs, upper.x, lower.x, upper.y, lower.y, ~other.x, ~other.y);
            count_shared(costs, upper.z, lower.z, upper.w, lower.w, ~other.z, ~other.w);
            count_shared(costs, ~upper.x, ~lower.x, ~upper.y, ~lower.y, other.x, other.y);
            count_shared(costs, ~upper.z, ~lower.z, ~upper.w, ~lower.w, other.z, other.w);
            UNROLL for (int j = 0; j < 4; j++) {
                u32 index = first + 2 * part + j % 2;
                offer_key(keys[i + j / 2], costs[j] << INDEX_BITS | (index < end ? index : NONE));
            }
        }
    }
    UNROLL for (int i = 0; i < 4; i++) {
        UNROLL for (int apart = 1; apart <= 2; apart++) {
            u32 best = warp_read_xor(keys[i][0], apart), second = warp_read_xor(keys[i][1], apart);
            offer_key(keys[i], best);
            offer_key(keys[i], second);
        }
        if (part == 0 && first_query + 8 * i < queries) by_slice[GROUP_Y * queries + first_query + 8 * i] = unpack_keys(keys[i], 0);
    }
}

#else

KERNEL(256) search_bits(SEARCH_PARAMETERS) {
    SHARED u32x4 batch[4 * BATCH];
    search_in_batches(query, skipped, queries, train, trains, slice_length, 128, by_slice, batch);
}

#endif

DEVICE f32 add_square(f32 sum, u32 first, u32 second) {
    f32 difference = bits_float(first) - bits_float(second);
    return sum + difference * difference;
}

// A descriptor has `parts` times four numbers. `own` has room for one, and `batch` for 1,024 parts.
DEVICE void search_numbers(SEARCH_PARAMETERS, const u32 parts, u32x4 *own, LOCAL u32x4 *batch) {
    UNROLL for (u32 part = 0; part < parts; part++) own[part] = query[parts * (skipped + min(GLOBAL_THREAD, queries - 1)) + part];
    Nearest nearest = {{NONE, NONE}, {NONE, NONE}, 0};
    u32 start = GROUP_Y * slice_length, end = min(start + slice_length, trains);
    for (u32 first = start; first < end; first += 1024 / parts) {
        u32 count = min(end - first, 1024 / parts);
        for (u32 at = THREAD; at < parts * count; at += 256) batch[at] = train[parts * first + at];
        BARRIER();
        for (u32 i = 0; i < count; i++) {
            f32 sum = 0.0f;
            UNROLL for (u32 part = 0; part < parts; part++) {
                u32x4 other = batch[parts * i + part];
                sum = add_square(add_square(sum, other.x, own[part].x), other.y, own[part].y);
                sum = add_square(add_square(sum, other.z, own[part].z), other.w, own[part].w);
            }
            offer(&nearest, float_bits(sum), first + i);
        }
        BARRIER();
    }
    if (GLOBAL_THREAD < queries) by_slice[GROUP_Y * queries + GLOBAL_THREAD] = nearest;
}

KERNEL(256) search_64_numbers(SEARCH_PARAMETERS) {
    SHARED u32x4 batch[1024];
    u32x4 own[16];
    search_numbers(query, skipped, queries, train, trains, slice_length, threshold, by_slice, 16, own, batch);
}

KERNEL(256) search_128_numbers(SEARCH_PARAMETERS) {
    SHARED u32x4 batch[1024];
    u32x4 own[32];
    search_numbers(query, skipped, queries, train, trains, slice_length, threshold, by_slice, 32, own, batch);
}

KERNEL(64) join_slices(GLOBAL const Nearest *RESTRICT by_slice, u32 skipped, u32 queries, u32 slices,
                       GLOBAL Nearest *RESTRICT joined) {
    if (GLOBAL_THREAD >= queries) return;
    Nearest nearest = {{NONE, NONE}, {NONE, NONE}, 0};
    _Pragma("unroll 16") for (u32 slice = 0; slice < slices; slice++) {
        Nearest part = by_slice[slice * queries + GLOBAL_THREAD];
        offer(&nearest, part.costs[0], part.indexes[0]);
        offer(&nearest, part.costs[1], part.indexes[1]);
        nearest.compared += part.compared;
    }
    joined[skipped + GLOBAL_THREAD] = nearest;
}

DEVICE f32 distance_of(u32 cost, int kind) { return kind == 0 ? (f32)cost : sqrt(kind == 1 ? bits_float(cost) : (f32)cost); }

// The queries of a thread at a time. Their loads overlap.
#define KEPT_TOGETHER 8

// One group applies the ratio test and the cross-check, and lists what passes in the order of the queries.
KERNEL(256) keep_matches(GLOBAL const Nearest *RESTRICT forward, GLOBAL const Nearest *RESTRICT backward, u32 queries,
                         int cost_kind, f32 ratio, f32 absent_distance, int cross_check, GLOBAL Match *RESTRICT pairs,
                         GLOBAL u32 *RESTRICT count) {
    SHARED u32 scratch[256];
    u32 listed = 0;
    for (u32 first = 0; first < queries; first += 256 * KEPT_TOGETHER) {
        Match own[KEPT_TOGETHER];
        Nearest nearest[KEPT_TOGETHER];
        u32 owners[KEPT_TOGETHER], passed = 0, total;
        UNROLL for (int i = 0; i < KEPT_TOGETHER; i++) {
            own[i].query = first + THREAD * KEPT_TOGETHER + i;
            nearest[i] = forward[min(own[i].query, queries - 1)];
            own[i].train = nearest[i].indexes[0];
        }
        UNROLL for (int i = 0; i < KEPT_TOGETHER; i++)
            owners[i] = cross_check && own[i].train != NONE ? backward[own[i].train].indexes[0] : own[i].query;
        UNROLL for (int i = 0; i < KEPT_TOGETHER; i++) {
            own[i].distance = distance_of(nearest[i].costs[0], cost_kind);
            f32 second = nearest[i].indexes[1] == NONE ? absent_distance : distance_of(nearest[i].costs[1], cost_kind);
            int is_clear = ratio >= 1.0f || own[i].distance < ratio * second;
            passed |= (u32)(own[i].query < queries && own[i].train != NONE && is_clear && owners[i] == own[i].query) << i;
        }
        u32 slot = listed + group_running_sum(count_ones(passed), scratch, &total) - count_ones(passed);
        UNROLL for (int i = 0; i < KEPT_TOGETHER; i++)
            if (passed >> i & 1) pairs[slot++] = own[i];
        listed += total;
    }
    if (THREAD == 0) *count = listed;
}
