// A window in a tile. A box is four 16-bit offsets, in bytes, from the window's corner.

#define WARPS (GROUP_SIZE / 32)

typedef struct {
    LOCAL const u32 *corner;
    f32 normaliser;
} Window;

typedef struct {
    u32x4 first, second;
} BoxPair;

DEVICE u32x4 four(u32 x, u32 y, u32 z, u32 w) {
    u32x4 values = {x, y, z, w};
    return values;
}

DEVICE u32 entry_at(Window window, u32 bytes) { return *(LOCAL const u32 *)((LOCAL const u8 *)window.corner + bytes); }

DEVICE BoxPair box_pair(Window window, GLOBAL const u32 *RESTRICT boxes, int index) {
    u32x4 at = ((GLOBAL const u32x4 *)boxes)[index];
#define TWO_ENTRIES(word) entry_at(window, (word) & 0xffff), entry_at(window, (word) >> 16)
    BoxPair pair = {{TWO_ENTRIES(at.x), TWO_ENTRIES(at.y)}, {TWO_ENTRIES(at.z), TWO_ENTRIES(at.w)}};
    return pair;
}

// A row of the tile's table has the sums, then the tilted sums if any, then a word for each column of windows, which
// ends up as its normaliser. At step 2 the even columns come before the odd, so that neighbours use different banks.
#define BY_STEP(name) (step == 2 ? name##_2 : name##_1)
#define STRIDE BY_STEP(STRIDE)
#define ENTRIES (31 * step + WINDOW_WIDTH + 1)
#define COLUMN(x) (step == 2 ? ((x) & 1) * ((ENTRIES + 1) / 2) + ((x) >> 1) : (x))
#define TILTED ENTRIES
#define CONTRAST (ENTRIES * (1 + HAS_TILTED))
#define SUM_AT(x, y) window.corner[(y) * STRIDE + COLUMN(x)]
#define TILTED_AT(x, y) window.corner[(y) * STRIDE + TILTED + COLUMN(x)]

DEVICE Window window_at(int step, LOCAL const u32 *table, int corner) {
    Window window = {table + corner, IS_LBP ? 1.0f : bits_float(table[corner + CONTRAST])};
    return window;
}

// Runs a statement with the step as a constant, so that all of the above fold.
#define WITH_STEP(statement)                                                                                          \
    if (step == 2) {                                                                                                  \
        const int step = 2;                                                                                           \
        statement;                                                                                                    \
    } else {                                                                                                          \
        const int step = 1;                                                                                           \
        statement;                                                                                                    \
    }
