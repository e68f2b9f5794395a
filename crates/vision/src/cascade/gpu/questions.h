// The late stages from the table that questions.rs makes: a team of 32 threads asks one window 32 questions at a time.

typedef struct {
    // A term is the place of its entry, above a count of VALUE_BITS. As a whole it serves for that count, since only so
    // many bits of the value are used.
    u32 terms[MAX_TERMS];
    f32 threshold;
    int gain;
} Question;

DEVICE Question load_question(GLOBAL const u32x4 *RESTRICT pieces) {
    u32x4 a = pieces[0], b = pieces[32], c = pieces[64];
    Question question = {{a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x}, bits_float(c.y), (int)c.z};
    return question;
}

DEVICE bool is_taken(const Question *question, Window window) {
    u32 value = 0;
    UNROLL for (int term = 0; term < MAX_TERMS; term++)
        value += question->terms[term] * entry_at(window, question->terms[term] >> VALUE_BITS);
    return (f32)(int)(value << (32 - VALUE_BITS)) * window.normaliser < question->threshold;
}

// Adds what `windows` gain in late stage number `late` to `sums`. If the teams are few, several warps share each one's windows.
DEVICE void share_questions(int late, int windows, LOCAL const u16 *list, LOCAL int *sums, int step, LOCAL const u32 *table,
                            GLOBAL const u32x4 *RESTRICT pieces) {
    int first_team = LATE_STAGES[late][0], shares = LATE_STAGES[late][1], sharing_bits = LATE_STAGES[late][2];
    NO_UNROLL for (int share = THREAD >> 5; share < shares; share += WARPS) {
        int index = share & ((1 << sharing_bits) - 1), team = (step - 1) * TEAMS + first_team + (share >> sharing_bits);
        if (index >= windows) continue;
        Question questions[DEPTH];
        UNROLL for (int depth = 0; depth < DEPTH; depth++)
            questions[depth] = load_question(pieces + (u32)((team * DEPTH + depth) * 3 * 32 + (THREAD & 31)));
        NO_UNROLL for (; index < windows; index += 1 << sharing_bits) {
            Window window = window_at(step, table, list[index]);
            int gain = 0;
            UNROLL for (int depth = DEPTH - 1; depth >= 0; depth--)
                gain = is_taken(&questions[depth], window) ? gain + questions[depth].gain : 0;
            add_to((LOCAL u32 *)&sums[index], gain);
        }
    }
}
