// The late stages from the table that questions.rs makes: a warp asks one window a round of 32 questions at a time.

typedef struct {
    // A term is the place of its entry, above a count of VALUE_BITS. As a whole it serves for that count, since only so
    // many bits of the value are used.
    u32 terms[MAX_TERMS];
    f32 threshold;
    int gain;
    // A bit for each thread whose question must be answered with yes for the gain to count.
    u32 path;
} Question;

DEVICE Question load_question(GLOBAL const u32x4 *RESTRICT round, int lane) {
    u32x4 a = round[lane], b = round[32 + lane], c = round[64 + lane];
    Question question = {{a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x}, bits_float(c.y), (int)c.z, c.w};
    return question;
}

DEVICE bool is_yes(const Question *question, Window window) {
    u32 value = 0;
    UNROLL for (int term = 0; term < MAX_TERMS; term++)
        value += question->terms[term] * entry_at(window, question->terms[term] >> VALUE_BITS);
    return (f32)(int)(value << (32 - VALUE_BITS)) * window.normaliser < question->threshold;
}

DEVICE int gain_of(const Question *question, u32 answers) { return question->path & ~answers ? 0 : question->gain; }

#ifdef HAS_WARPS

// A lane holds one window of its warp, so that the warp need not read them from local memory one by one.
typedef struct {
    u32 corner, normaliser, gain;
} Held;

// Asks the windows of `count` lanes from `first` on: one, or two, whose waits then overlap.
DEVICE void ask_held(const Question *question, Held *held, int first, int count, LOCAL const u32 *table) {
    Window windows[2];
    bool answers[2];
    UNROLL for (int next = 0; next < 2; next++) {
        if (next >= count) continue;
        windows[next].corner = table + warp_broadcast(held->corner, first + next);
        windows[next].normaliser = bits_float(warp_broadcast(held->normaliser, first + next));
    }
    UNROLL for (int next = 0; next < 2; next++)
        if (next < count) answers[next] = is_yes(question, windows[next]);
    UNROLL for (int next = 0; next < 2; next++) {
        if (next >= count) continue;
        u32 gain = warp_sum(gain_of(question, warp_ballot(answers[next])));
        if (LANE == first + next) held->gain = gain;
    }
}

// Adds to `sums` what `round` gains for the window at `index`, and for those that follow it `1 << stride_bits` apart.
DEVICE void ask_round(GLOBAL const u32x4 *RESTRICT round, int index, int stride_bits, int windows, LOCAL const u16 *list,
                      LOCAL int *sums, int step, LOCAL const u32 *table) {
    Question question = load_question(round, LANE);
    NO_UNROLL for (; index < windows; index += 32 << stride_bits) {
        int own = index + (LANE << stride_bits), count = min(32, ((windows - index - 1) >> stride_bits) + 1), lane = 0;
        u32 corner = list[own < windows ? own : index];
        Held held = {corner, table[CONTRAST + corner], 0};
        NO_UNROLL for (; lane + 2 <= count; lane += 2) ask_held(&question, &held, lane, 2, table);
        if (lane < count) ask_held(&question, &held, lane, 1, table);
        if (own < windows) atomic_add((LOCAL u32 *)&sums[own], held.gain);
    }
}

#else

// Without a warp to vote in, each thread asks the questions on its path itself.
DEVICE void ask_round(GLOBAL const u32x4 *RESTRICT round, int index, int stride_bits, int windows, LOCAL const u16 *list,
                      LOCAL int *sums, int step, LOCAL const u32 *table) {
    Question own = load_question(round, THREAD & 31);
    NO_UNROLL for (; index < windows; index += 1 << stride_bits) {
        u32 answers = 0;
        for (u32 rest = own.path; rest; rest &= rest - 1) {
            int lane = 31 - leading_zeros(rest & -rest);
            Question question = load_question(round, lane);
            answers |= (u32)is_yes(&question, window_at(step, table, list[index])) << lane;
        }
        atomic_add(&sums[index], gain_of(&own, answers));
    }
}

#endif

// Adds what `windows` gain in late stage number `late` to `sums`. If its rounds are few, several warps share each one's windows.
DEVICE void share_questions(int late, int warp, int windows, LOCAL const u16 *list, LOCAL int *sums, int step,
                            LOCAL const u32 *table, GLOBAL const u32x4 *RESTRICT rounds) {
    int first_round = LATE_STAGES[late][0], shares = LATE_STAGES[late][1], sharing_bits = LATE_STAGES[late][2];
    NO_UNROLL for (int share = warp; share < shares; share += WARPS) {
        int index = share & ((1 << sharing_bits) - 1), round = (step - 1) * ROUNDS + first_round + (share >> sharing_bits);
        if (index < windows) ask_round(rounds + (u32)(round * 3 * 32), index, sharing_bits, windows, list, sums, step, table);
    }
}
