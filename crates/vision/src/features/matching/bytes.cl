// The two nearest among descriptors of 128 bytes, as |a|^2 + |b|^2 - 2 a.b. It follows `search.cl`.
//
// Within a batch, one signed word holds |b|^2 - 2 a.b above the candidate's number, so ordering words orders ties too.

#define BYTE_BATCH 128
#define NO_KEY 0x7fffffff

// Odd candidates have their halves swapped, so that the lanes of a matrix instruction read different banks.
#define PART(candidate, part) batch[8 * (candidate) + ((part) ^ ((candidate) & 1) * 4)]

DEVICE u32 dot_16(u32x4 a, u32x4 b, u32 sum) {
    return dot_bytes(a.x, b.x, dot_bytes(a.y, b.y, dot_bytes(a.z, b.z, dot_bytes(a.w, b.w, sum))));
}

// Loads `count` candidates, with the keys that they have before their products. The rest of the batch never wins.
DEVICE void load_bytes(GLOBAL const u32x4 *RESTRICT rows, u32 count, LOCAL u32x4 *batch, LOCAL int *keys) {
    UNROLL for (int turn = 0; turn < BYTE_BATCH / 32; turn++) {
        u32 at = 256 * turn + THREAD;
        u32x4 part = {0, 0, 0, 0};
        if (at < 8 * count) part = rows[at];
        PART(at / 8, at % 8) = part;
    }
    BARRIER();
    if (THREAD < BYTE_BATCH) {
        u32 square = 0;
        UNROLL for (int part = 0; part < 8; part++) {
            u32x4 bytes = batch[8 * THREAD + (part + THREAD) % 8];
            square = dot_16(bytes, bytes, square);
        }
        keys[THREAD] = (u32)THREAD < count ? (int)(square * 256 + THREAD) : NO_KEY;
    }
    BARRIER();
}

DEVICE int key_of(int key, u32 product) { return (int)((u32)key - 512 * product); }

DEVICE void offer_signed(int *best, int key) {
    best[1] = min(best[1], max(best[0], key));
    best[0] = min(best[0], key);
}

DEVICE void offer_batch(Nearest *nearest, const int *best, u32 square, u32 first) {
    UNROLL for (int rank = 0; rank < 2; rank++)
        if (best[rank] != NO_KEY) offer(nearest, square + (best[rank] >> 8), first + (best[rank] & 255));
}

#if NVIDIA_ARCH >= 800

// Adds the products of 16 queries and 8 candidates, over 32 bytes that four lanes hold between them.
DEVICE void multiply(u32 *sums, u32 upper_first, u32 lower_first, u32 upper_second, u32 lower_second, u32 first, u32 second) {
    asm("mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
        : "r"(upper_first), "r"(lower_first), "r"(upper_second), "r"(lower_second), "r"(first), "r"(second));
}

// On the tensor cores. A warp takes 32 queries; a lane sees 4 of them and 2 of every 8 candidates, and keeps one.
KERNEL(256) search_bytes(SEARCH_PARAMETERS) {
    SHARED u32x4 batch[8 * BYTE_BATCH];
    SHARED int keys[BYTE_BATCH];
    u32 row = LANE >> 2, part = LANE & 3, first_query = GLOBAL_THREAD - LANE + row, square = 0;
    u32x4 own[4][2];
    UNROLL for (int i = 0; i < 4; i++) {
        UNROLL for (int side = 0; side < 2; side++) own[i][side] = query[8 * (skipped + min(first_query + 8 * i, queries - 1)) + 4 * side + part];
        u32 sum = dot_16(own[i][0], own[i][0], dot_16(own[i][1], own[i][1], 0));
        sum += warp_read_xor(sum, 1);
        sum += warp_read_xor(sum, 2);
        if (part == i) square = sum;
    }
    Nearest nearest = {{NONE, NONE}, {NONE, NONE}, 0};
    u32 start = GROUP_Y * slice_length, end = min(start + slice_length, trains);
    for (u32 first = start; first < end; first += BYTE_BATCH) {
        load_bytes(train + 8 * first, min(end - first, (u32)BYTE_BATCH), batch, keys);
        int best[4][2], kept[2] = {NO_KEY, NO_KEY};
        UNROLL for (int i = 0; i < 4; i++) best[i][0] = best[i][1] = NO_KEY;
        _Pragma("unroll 4") for (u32 eight = 0; eight < BYTE_BATCH; eight += 8) {
            u32x4 other[2] = {PART(eight + row, part), PART(eight + row, part + 4)};
            UNROLL for (int i = 0; i < 4; i += 2) {
                u32 products[4] = {0, 0, 0, 0};
                UNROLL for (int side = 0; side < 2; side++) {
                    u32x4 upper = own[i][side], lower = own[i + 1][side];
                    multiply(products, upper.x, lower.x, upper.y, lower.y, other[side].x, other[side].y);
                    multiply(products, upper.z, lower.z, upper.w, lower.w, other[side].z, other[side].w);
                }
                UNROLL for (int j = 0; j < 4; j++) offer_signed(best[i + j / 2], key_of(keys[eight + 2 * part + j % 2], products[j]));
            }
        }
        UNROLL for (int i = 0; i < 4; i++) {
            UNROLL for (int apart = 1; apart <= 2; apart++) {
                int least = warp_read_xor(best[i][0], apart), second = warp_read_xor(best[i][1], apart);
                offer_signed(best[i], least);
                offer_signed(best[i], second);
            }
            if (part == i) kept[0] = best[i][0], kept[1] = best[i][1];
        }
        offer_batch(&nearest, kept, square, first);
        BARRIER();
    }
    if (first_query + 8 * part < queries) by_slice[GROUP_Y * queries + first_query + 8 * part] = nearest;
}

#else

// One thread to a query.
KERNEL(256) search_bytes(SEARCH_PARAMETERS) {
    SHARED u32x4 batch[8 * BYTE_BATCH];
    SHARED int keys[BYTE_BATCH];
    u32x4 own[8];
    u32 square = 0;
    UNROLL for (int part = 0; part < 8; part++) {
        own[part] = query[8 * (skipped + min(GLOBAL_THREAD, queries - 1)) + part];
        square = dot_16(own[part], own[part], square);
    }
    Nearest nearest = {{NONE, NONE}, {NONE, NONE}, 0};
    u32 start = GROUP_Y * slice_length, end = min(start + slice_length, trains);
    for (u32 first = start; first < end; first += BYTE_BATCH) {
        u32 count = min(end - first, (u32)BYTE_BATCH);
        load_bytes(train + 8 * first, count, batch, keys);
        int best[2] = {NO_KEY, NO_KEY};
        for (u32 i = 0; i < count && GLOBAL_THREAD < queries; i++) {
            u32 product = 0;
            UNROLL for (int part = 0; part < 8; part++) product = dot_16(own[part], PART(i, part), product);
            offer_signed(best, key_of(keys[i], product));
        }
        offer_batch(&nearest, best, square, first);
        BARRIER();
    }
    if (GLOBAL_THREAD < queries) by_slice[GROUP_Y * queries + GLOBAL_THREAD] = nearest;
}

#endif
