// A window in a whole level's tables. A box is four words, each `x | y << 10 | tilted << 20`.

typedef struct {
    GLOBAL const u32 *sums, *tilted;
    int stride;
    f32 normaliser;
} Window;

typedef struct {
    u32x4 first, second;
} BoxPair;

DEVICE u32 entry_at(Window window, u32 at) {
    return (at >> 20 ? window.tilted : window.sums)[(at >> 10 & 1023) * window.stride + (at & 1023)];
}

DEVICE u32x4 box_corners(Window window, GLOBAL const u32 *RESTRICT boxes, int index) {
    u32x4 at = ((GLOBAL const u32x4 *)boxes)[index];
    u32x4 entries = {entry_at(window, at.x), entry_at(window, at.y), entry_at(window, at.z), entry_at(window, at.w)};
    return entries;
}

DEVICE BoxPair box_pair(Window window, GLOBAL const u32 *RESTRICT boxes, int index) {
    BoxPair pair = {box_corners(window, boxes, 2 * index), box_corners(window, boxes, 2 * index + 1)};
    return pair;
}
