// Scores of guessed homographies. `guess.rs` explains the arithmetic.

#define DRAWS 24
#define MAX_DEPTH_RATIO 8.0f
#define THREADS_PER_GUESS 32

typedef struct {
    f32 x, y;
} Vector;

typedef struct {
    Vector from, to, turn;
    f32 size;
} Pair;

DEVICE Vector make_vector(f32 x, f32 y) {
    Vector result = {x, y};
    return result;
}

DEVICE Vector minus(Vector a, Vector b) { return make_vector(a.x - b.x, a.y - b.y); }
DEVICE f32 square(Vector a) { return a.x * a.x + a.y * a.y; }
DEVICE f32 wedge(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }

KERNEL(256) pair_up(GLOBAL const Match *RESTRICT matches, GLOBAL const u32 *RESTRICT count,
                    GLOBAL const Keypoint *RESTRICT object, GLOBAL const Keypoint *RESTRICT scene, GLOBAL Pair *RESTRICT pairs) {
    if (GLOBAL_THREAD >= *count) return;
    Keypoint from = object[matches[GLOBAL_THREAD].query], to = scene[matches[GLOBAL_THREAD].train];
    f32 cosine, sine, scale = to.size / from.size;
    unit_vector(to.angle - from.angle, &cosine, &sine);
    Pair pair = {{from.x, from.y}, {to.x, to.y}, {cosine * scale, sine * scale}, to.size};
    pairs[GLOBAL_THREAD] = pair;
}

DEVICE int agree(Pair first, Pair other) {
    Vector apart = minus(other.from, first.from), turn = first.turn;
    Vector expected = make_vector(turn.x * apart.x - turn.y * apart.y, turn.y * apart.x + turn.x * apart.y);
    return square(minus(other.turn, turn)) < 0.5f * square(turn) &&
           square(minus(minus(other.to, first.to), expected)) < 0.5f * square(expected);
}

DEVICE u32 scramble(u32 bits) {
    bits = (bits ^ bits >> 16) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
    return bits ^ bits >> 16;
}

DEVICE u32 draw(u32 *state, u32 count) {
    *state += 0x9e3779b9u;
    return (u32)((u64)scramble(*state) * count >> 32);
}

DEVICE Vector row_through(const Vector *p, f32 area, f32 at_first, f32 at_second) {
    return make_vector((at_first * p[1].y - at_second * p[0].y) / area, (at_second * p[0].x - at_first * p[1].x) / area);
}

// The inliers of guess `number` among this thread's share of the pairs.
DEVICE u32 score_share(GLOBAL const Pair *RESTRICT pairs, u32 count, u32 seed, u32 number, f32 reach) {
    u32 state = scramble(seed ^ number);
    Pair first = pairs[draw(&state, count)];
    Vector p[3], q[3];
    UNROLL for (int i = 0; i < 3; i++) {
        Pair other = pairs[draw(&state, count)];
        for (int draws = 1; draws < DRAWS && !agree(first, other); draws++) other = pairs[draw(&state, count)];
        p[i] = minus(other.from, first.from);
        q[i] = minus(other.to, first.to);
    }
    f32 area = wedge(p[0], p[1]), new_area = wedge(q[0], q[1]);
    f32 a = wedge(p[2], p[1]) / area, b = wedge(p[0], p[2]) / area;
    f32 new_a = wedge(q[2], q[1]) / new_area, new_b = wedge(q[0], q[2]) / new_area;
    f32 last = (1.0f - a - b) / (1.0f - new_a - new_b), depths[3] = {last * new_a / a, last * new_b / b, last};
    int is_possible = area * new_area > 0.0f;
    UNROLL for (int i = 0; i < 3; i++) is_possible &= depths[i] > 1.0f / MAX_DEPTH_RATIO && depths[i] < MAX_DEPTH_RATIO;
    if (!is_possible) return 0;
    Vector to_x = row_through(p, area, depths[0] * q[0].x, depths[1] * q[1].x);
    Vector to_y = row_through(p, area, depths[0] * q[0].y, depths[1] * q[1].y);
    Vector to_depth = row_through(p, area, depths[0] - 1.0f, depths[1] - 1.0f);

    u32 inliers = 0;
    _Pragma("unroll 4") for (u32 i = THREAD % THREADS_PER_GUESS; i < count; i += THREADS_PER_GUESS) {
        Vector from = minus(pairs[i].from, first.from), to = minus(pairs[i].to, first.to);
        f32 depth = to_depth.x * from.x + to_depth.y * from.y + 1.0f;
        f32 across = to_x.x * from.x + to_x.y * from.y - to.x * depth, down = to_y.x * from.x + to_y.y * from.y - to.y * depth;
        inliers += across * across + down * down < reach * depth * fabs(depth);
    }
    return inliers;
}

KERNEL(128) score_guesses(GLOBAL const Pair *RESTRICT pairs, GLOBAL const u32 *RESTRICT count, u32 seed, f32 reach,
                          GLOBAL u32 *RESTRICT scores) {
    SHARED u32 shares[128];
    u32 number = GLOBAL_THREAD / THREADS_PER_GUESS, score = 0;
    shares[THREAD] = *count < 4 ? 0 : score_share(pairs, *count, seed, number, reach);
    BARRIER();
    if (THREAD % THREADS_PER_GUESS != 0) return;
    UNROLL for (int i = 0; i < THREADS_PER_GUESS; i++) score += shares[THREAD + i];
    scores[number] = score;
}
