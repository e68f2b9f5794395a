// A cascade read from the tables that tables.rs makes. The file before this one defines `Window`, and `box_pair`,
// which reads the entries that two of a node's boxes name.

typedef struct {
    int first_tree, trees, least_unsure, least_sure;
    f32 pass_mark;
} Stage;

DEVICE Stage stage_at(int index) {
    Stage stage = {STAGE_ROWS[index][0], STAGE_ROWS[index][1], STAGE_ROWS[index][2], STAGE_ROWS[index][3],
                   bits_float(STAGE_ROWS[index][4])};
    return stage;
}

typedef struct {
    // The level; before `drop_skipped`, the tile. SKIPPED if the window turned out not to be visited.
    u32 place;
    u16 x, y;
    u64 score;
} Candidate;

#define SKIPPED 0xffffffffu

// The list's first slot holds its length, which goes on counting when the list is full, but never wraps.
DEVICE void add_candidate(GLOBAL Candidate *list, u32 capacity, u32 place, int x, int y, Real score) {
    u32 slot = atomic_add(&list->place, 1u) + 1;
    Candidate candidate = {place, (u16)x, (u16)y, real_bits(score)};
    if (slot < capacity) list[slot] = candidate;
    if (slot > 0x80000000u) atomic_min(&list->place, 0x80000000u);
}

// What Haar features are multiplied by, or 0 if the window is flat.
DEVICE f32 normaliser_of(u32 sum, u32 squares) {
    i64 spread = (i64)((u64)INNER_AREA * squares - (u64)sum * sum);
    if (spread < (i64)99 * INNER_AREA * INNER_AREA) return 0;
    f32 normaliser = inverse_root(spread);
    return normaliser < FLAT_NORMALISER ? normaliser : 0;
}

// The arguments are the four rows of corners of a 3x3 grid.
DEVICE int lbp_pattern(u32x4 a, u32x4 b, u32x4 c, u32x4 d) {
#define CELL(upper, lower, left, right) ((int)(upper.left - upper.right - lower.left + lower.right))
    int centre = CELL(b, c, y, z);
    return (CELL(a, b, x, y) >= centre ? 128 : 0) | (CELL(a, b, y, z) >= centre ? 64 : 0) |
           (CELL(a, b, z, w) >= centre ? 32 : 0) | (CELL(b, c, z, w) >= centre ? 16 : 0) |
           (CELL(c, d, z, w) >= centre ? 8 : 0) | (CELL(c, d, y, z) >= centre ? 4 : 0) |
           (CELL(c, d, x, y) >= centre ? 2 : 0) | (CELL(b, c, x, y) >= centre ? 1 : 0);
}

// A node starts with its two sides, each a vote or LINK plus a node's index. For LBP its subset follows, at word 4, and
// then its boxes. For Haar come its threshold, its weights as bytes, its boxes and, unless the bytes do, its weights.
DEVICE bool is_in_subset(GLOBAL const u32 *RESTRICT node, int pattern) {
    return node[4 + (pattern >> 5)] >> (pattern & 31) & 1;
}

DEVICE int box_sum(u32x4 corners) { return corners.x - corners.y - corners.z + corners.w; }

DEVICE bool goes_left(GLOBAL const u32 *RESTRICT node, u32x4 head, Window window) {
#if IS_LBP
    BoxPair upper = box_pair(window, node + 12, 0), lower = box_pair(window, node + 12, 1);
    return is_in_subset(node, lbp_pattern(upper.first, upper.second, lower.first, lower.second));
#else
    BoxPair boxes = box_pair(window, node + 4, 0);
#if BYTE_WEIGHTS
    int first = (i8)head.w, second = (i8)(head.w >> 8), third = (i8)(head.w >> 16);
    int value = first * box_sum(boxes.first) + second * box_sum(boxes.second);
#else
    f32x4 weights = *(GLOBAL const f32x4 *)(node + NODE_WORDS - 4);
    f32 third = weights.z, value = weights.x * box_sum(boxes.first) + weights.y * box_sum(boxes.second);
#endif
    if (third != 0) value += third * box_sum(box_pair(window, node + 4, 1).first);
    return (f32)value * window.normaliser < bits_float(head.z);
#endif
}

// Walks the tree whose root is node `index`. Returns its vote, and sets `*leaf` to twice the last node plus the side.
DEVICE int tree_vote(GLOBAL const u32 *RESTRICT nodes, u32 index, Window window, u32 *leaf) {
    for (;;) {
        GLOBAL const u32 *node = nodes + index * NODE_WORDS;
        u32x4 head = *(GLOBAL const u32x4 *)node;
        bool left = goes_left(node, head, window);
        int side = left ? head.x : head.y;
        *leaf = 2 * index + !left;
        if (side < LINK) return side;
        index = side - LINK;
    }
}

// The votes of every `stride`th tree of `stage`, from `first` on.
DEVICE int votes_of(Stage stage, int first, int stride, GLOBAL const u32 *RESTRICT nodes, Window window) {
    int votes = 0;
    u32 leaf;
    NO_UNROLL for (int tree = first; tree < stage.trees; tree += stride)
        votes += tree_vote(nodes, stage.first_tree + tree, window, &leaf);
    return votes;
}

DEVICE_APART Real exact_sum(Stage stage, GLOBAL const u32 *RESTRICT nodes, GLOBAL const f32 *RESTRICT leaves, Window window) {
    Real sum = make_real(0, 0);
    NO_UNROLL for (int tree = 0; tree < stage.trees; tree++) {
        u32 leaf;
        tree_vote(nodes, stage.first_tree + tree, window, &leaf);
        sum = add_reals(sum, real_of(leaves[leaf]));
    }
    return sum;
}

DEVICE bool passes(Stage stage, int votes, GLOBAL const u32 *RESTRICT nodes, GLOBAL const f32 *RESTRICT leaves, Window window) {
    if (votes < stage.least_unsure || votes >= stage.least_sure) return votes >= stage.least_sure;
    return add_reals(exact_sum(stage, nodes, leaves, window), real_of(-stage.pass_mark)).digits >= 0;
}
