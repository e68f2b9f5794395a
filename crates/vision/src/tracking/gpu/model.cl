// The models as they lie in device memory, and the reading of cells that the scan and the patches share.

typedef struct { u32 sum; f32 scale; } Moments;

typedef struct {
    u32x4 patches[MAX_POSITIVES + MAX_NEGATIVES][16];
    Moments moments[MAX_POSITIVES + MAX_NEGATIVES];
    u8 weights[FERNS][LEAVES];
    u32 positives, negatives;
    u8 features[FERNS * FEATURES_PER_FERN][2];
} Tables;

// Where each video's share of a list starts, and where the last ends.
typedef struct { u32 starts[MOST_SEATS + 1]; } Shares;

DEVICE int seat_of(Shares shares, u32 index) {
    int seat = 0;
    UNROLL for (int later = 1; later < SEATS; later++) seat += index >= shares.starts[later];
    return seat;
}

// The list of `type` that starts `start` bytes into a letter.
#define LIST(type, letter, start) ((GLOBAL type *)((letter) + (start)))

// Copies a probe to `own`, for all threads of the group. The mail may be across the bus, so it is read only once.
DEVICE void fetch_probe(GLOBAL const u8 *probe, int bytes, LOCAL u8 *own) {
    if (THREAD < bytes) own[THREAD] = probe[THREAD];
    BARRIER();
}

// Each change is the index of a word and its new value.
KERNEL(256) update_models(GLOBAL const u8 *RESTRICT news, u32 changes_at, u32 count, GLOBAL u32 *RESTRICT words) {
    GLOBAL const u32x2 *changes = LIST(const u32x2, news, changes_at);
    if (GLOBAL_THREAD < count) words[changes[GLOBAL_THREAD].x] = changes[GLOBAL_THREAD].y;
}

DEVICE u32 between(u32 a, u32 b, u32 part) { return (a << 4) + (b - a) * part; }

// 256 times the sum of all that is above and to the left of a point given in sixteenths of a pixel.
DEVICE u32 sum_before(GLOBAL const u32 *RESTRICT integral, int width, int x, int y) {
    int across = x & 15, down = y & 15, right = across != 0;
    GLOBAL const u32 *upper = integral + ((y >> 4) * (width + 1) + (x >> 4));
    GLOBAL const u32 *lower = upper + (down != 0) * (width + 1);
    return between(between(upper[0], upper[right], across), between(lower[0], lower[right], across), down);
}

DEVICE u32 cell_mean(u32 total, f32 scale) { return (u32)((f32)total * scale + 0.5f); }
