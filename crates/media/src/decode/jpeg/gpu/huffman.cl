// From coded bits to coefficients. `mod.rs` explains the method.

#define SHORT_CODES (1 << SHORT_BITS)
#define STRETCH_BITS (8 * STRETCH_BYTES)
#define OWN_STRETCHES (256 - LEAD_IN)

// What a walk over a stretch does besides finding its end: nothing, add up the DC differences, or store coefficients.
#define SKIM 0
#define TALLY 1
#define STORE 2

// What is known of a stretch. A state is the bits past the stretch's edge, the block in the MCU, and the place in the block.
typedef struct {
    u32 entry, exit;
    // The MCUs and each component's DC differences, in the group's stretches before this one.
    u32 before[4];
} Progress;

typedef struct {
    // The state in which the group before has left off.
    u32 entry;
    // As in Progress: of this group, and of all before it.
    u32 total[4], before[4];
} GroupProgress;

typedef struct {
    GLOBAL const Header *header;
    GLOBAL const u32 *data;
    LOCAL const u16 *short_codes;
    u32 owners, blocks_in_mcu;
    // The next bit, the two words from the one that holds it, and the word after those as it was stored.
    u32 at;
    u64 words;
    u32 next;
    u32 block, place, table;
    // The number of the MCU, and each component's DC coefficient.
    u32 sums[4];
    // For STORE.
    GLOBAL i16 *coefficients;
    u32 kept_blocks, end_mcu, is_irregular;
} Reader;

DEVICE u32 big_endian(u32 word) { return word << 24 | (word & 0xff00) << 8 | (word >> 8 & 0xff00) | word >> 24; }

DEVICE void seek(Reader *reader, u32 at) {
    reader->at = at;
    reader->words = (u64)big_endian(reader->data[at / 32]) << 32 | big_endian(reader->data[at / 32 + 1]);
    reader->next = reader->data[at / 32 + 2];
}

DEVICE u32 next_32_bits(const Reader *reader) { return reader->words << reader->at % 32 >> 32; }

DEVICE int dc_of(const Reader *reader, u32 component) {
    return component == 0 ? reader->sums[1] : component == 1 ? reader->sums[2] : reader->sums[3];
}

DEVICE void store(Reader *reader, u32 block, u32 place, int value) {
    if (block < reader->kept_blocks) reader->coefficients[(u64)(reader->sums[0] * reader->kept_blocks + block) * 64 + place] = value;
}

// Reads one code and its value. `Step` in `codes.rs` says how a table's entries are packed.
DEVICE void read_code(Reader *reader, int task) {
    LOCAL const u16 *short_codes = reader->short_codes + reader->table * SHORT_CODES;
    u32 window = next_32_bits(reader), step = short_codes[window >> (32 - SHORT_BITS)];
    if (step == 0) {
        GLOBAL const LongCodes *codes = reader->header->long_codes + reader->table;
        step = ((GLOBAL const u16 *)reader->header)[codes->start + min((window >> 16) - codes->first_code, codes->last)];
    }
    u32 bits = step & 31, value_bits = step >> 5 & 15, advance = step >> 9, place = reader->place + advance;
    if (task != SKIM) {
        // A value whose first bit is 0 is negative.
        int value = window << (bits - value_bits) >> 1 >> (31 - value_bits), span = 1 << value_bits;
        if (2 * value < span) value -= span - 1;
        u32 component = reader->table / 2, is_dc = reader->place == 0;
        UNROLL for (u32 index = 0; index < 3; index++) reader->sums[1 + index] += is_dc && component == index ? value : 0;
        if (task == STORE && advance != 64) {
            if (is_dc) value = dc_of(reader, component);
            // Zeros may not run to a block's end, nor anything past it.
            if (place + (value_bits == 0) > 64 || value < -2048 || value > 2047) reader->is_irregular = 1;
            else if (value != 0) store(reader, reader->block, place - 1, value);
        }
    }
    if (reader->at % 32 + bits >= 32) {
        reader->words = reader->words << 32 | big_endian(reader->next);
        reader->next = reader->data[reader->at / 32 + 3];
    }
    reader->at += bits;
    u32 ends_block = place >= 64, ends_mcu = ends_block && reader->block + 1 == reader->blocks_in_mcu;
    reader->place = ends_block ? 0 : place;
    reader->block = ends_mcu ? 0 : reader->block + ends_block;
    reader->sums[0] += ends_mcu;
    reader->table = 2 * owner_of(reader->owners, reader->block) + !ends_block;
}

DEVICE int may_read(const Reader *reader, int task, u32 end) {
    return reader->at < end && (task != STORE || reader->sums[0] < reader->end_mcu);
}

// Steps over a stretch that repeats the code of a flat MCU. Fails if the reader is out of step with that.
DEVICE int skip_flat(Reader *reader, int task, u32 start, u32 end) {
    u32 code = reader->header->flat_code, bits = reader->header->flat_bits;
    while (reader->block != 0 || reader->place != 0 || next_32_bits(reader) >> (32 - bits) != code) {
        if (!may_read(reader, task, start + STRETCH_BITS / 2)) return 0;
        read_code(reader, task);
    }
    u32 mcus = (end - reader->at) / bits;
    if (task == STORE) mcus = min(mcus, reader->end_mcu - reader->sums[0]);
    seek(reader, reader->at + mcus * bits);
    if (task != STORE) reader->sums[0] += mcus;
    for (; task == STORE && mcus > 0; mcus--, reader->sums[0]++)
        for (u32 block = 0; block < reader->kept_blocks; block++) store(reader, block, 0, dc_of(reader, owner_of(reader->owners, block)));
    return 1;
}

// Reads every code that starts in a stretch, and returns the state after the last.
DEVICE u32 walk(Reader *reader, int task, GLOBAL const Stretch *stretch, u32 entry) {
    u32 start = 8 * stretch[0].start, end = 8 * stretch[1].start;
    seek(reader, start + (entry & 255));
    reader->block = entry >> 8 & 255;
    reader->place = entry >> 16;
    reader->table = 2 * owner_of(reader->owners, reader->block) + (reader->place != 0);
    if (end - start > STRETCH_BITS && !skip_flat(reader, task, start, end)) {
        reader->is_irregular = 1;
        return 0;
    }
    while (may_read(reader, task, end)) read_code(reader, task);
    return (reader->at - end) | reader->block << 8 | reader->place << 16;
}

// All threads of a group call it together, even if it has nothing to read: PoCL miscompiles a return before a barrier.
DEVICE Reader new_reader(GLOBAL const Header *header, LOCAL u32x4 *short_codes, int is_needed) {
    for (u32 index = THREAD; is_needed && index < header->component_count * SHORT_CODES / 4; index += 256)
        short_codes[index] = PART(u32x4, header, short_codes)[index];
    BARRIER();
    Reader reader;
    reader.header = header;
    reader.data = PART(u32, header, data);
    reader.short_codes = (LOCAL const u16 *)short_codes;
    reader.owners = header->owners;
    reader.blocks_in_mcu = header->blocks_in_mcu;
    UNROLL for (int index = 0; index < 4; index++) reader.sums[index] = 0;
    reader.is_irregular = 0;
    return reader;
}

DEVICE int starts_interval(GLOBAL const Stretch *stretches, u32 index) {
    return index == 0 || stretches[index - 1].interval != stretches[index].interval;
}

// Finds the state at the start of each stretch, given that at the start of its group. The first time, that is guessed
// from the stretches that lead up to the group.
KERNEL(256) settle(GLOBAL const u32 *RESTRICT input, int is_first, GLOBAL Progress *progress, GLOBAL GroupProgress *groups) {
    SHARED u32x4 short_codes[6 * SHORT_CODES / 8];
    SHARED u32 exits[256], last_change;
    GLOBAL const Header *header = header_of(input, GROUP_Y);
    GLOBAL const Stretch *stretches = PART(Stretch, header, stretches);
    u32 first = GROUP_X * OWN_STRETCHES, index = first + THREAD - LEAD_IN;
    progress += slot_of(input, GROUP_Y)->first_stretch;
    groups += slot_of(input, GROUP_Y)->first_group + GROUP_X;
    int is_needed = first < header->stretch_count && (is_first || groups->entry != progress[first].entry);

    if (THREAD == 0) last_change = 0;
    Reader reader = new_reader(header, short_codes, is_needed);
    int first_thread = is_first ? 0 : LEAD_IN, is_active = is_needed && index < header->stretch_count && THREAD >= first_thread;
    int follows = is_active && THREAD > first_thread && !starts_interval(stretches, index);
    int has_changed = is_active && (is_first || THREAD == LEAD_IN);
    u32 entry = 0, exit = 0;
    if (is_active && !is_first) {
        entry = THREAD == LEAD_IN ? groups->entry : progress[index].entry;
        exit = progress[index].exit;
    }
    // Each round settles at least one more stretch.
    for (u32 round = 1;; round++) {
        if (has_changed) exit = walk(&reader, SKIM, stretches + index, entry);
        exits[THREAD] = exit;
        BARRIER();
        has_changed = follows && exits[THREAD - 1] != entry;
        if (has_changed) {
            entry = exits[THREAD - 1];
            atomic_max(&last_change, round);
        }
        BARRIER();
        if (last_change != round) break;
    }

    int is_own = is_active && THREAD >= LEAD_IN;
    reader.sums[0] = 0;
    if (is_own) {
        walk(&reader, TALLY, stretches + index, entry);
        progress[index].entry = entry;
        progress[index].exit = exit;
    }
    UNROLL for (int sum = 0; sum < 4; sum++) {
        u32 total, through = group_running_sum(reader.sums[sum], exits, &total);
        if (is_own) progress[index].before[sum] = through - reader.sums[sum];
        if (is_needed && THREAD == 0) groups->total[sum] = total;
    }
}

// Hands each group's last state to the next, and adds up their tallies. A group takes a picture.
KERNEL(256) join_groups(GLOBAL const u32 *RESTRICT input, GLOBAL const Progress *progress, GLOBAL GroupProgress *groups,
                        GLOBAL Outcome *outcomes) {
    SHARED u32 scratch[256], is_unsettled;
    GLOBAL const Header *header = header_of(input, GROUP_X);
    u32 count = (header->stretch_count + OWN_STRETCHES - 1) / OWN_STRETCHES, carried[4] = {0, 0, 0, 0};
    progress += slot_of(input, GROUP_X)->first_stretch;
    groups += slot_of(input, GROUP_X)->first_group;
    if (THREAD == 0) is_unsettled = 0;
    BARRIER();
    for (u32 start = 0; start < count; start += 256) {
        u32 group = start + THREAD, first = group * OWN_STRETCHES;
        if (group < count) {
            u32 entry = starts_interval(PART(Stretch, header, stretches), first) ? 0 : progress[first - 1].exit;
            groups[group].entry = entry;
            if (entry != progress[first].entry) atomic_or(&is_unsettled, 1);
        }
        UNROLL for (int sum = 0; sum < 4; sum++) {
            u32 own = group < count ? groups[group].total[sum] : 0, total;
            u32 through = group_running_sum(own, scratch, &total);
            if (group < count) groups[group].before[sum] = carried[sum] + through - own;
            carried[sum] += total;
        }
    }
    if (THREAD == 0) {
        outcomes[GROUP_X].is_unsettled = is_unsettled;
        outcomes[GROUP_X].is_irregular = 0;
    }
}

// Stores the coefficients that are not zero, in the file's order, and checks that each interval has just its MCUs.
KERNEL(256) store_coefficients(GLOBAL const u32 *RESTRICT input, GLOBAL const Progress *RESTRICT progress,
                               GLOBAL const GroupProgress *RESTRICT groups, GLOBAL i16 *RESTRICT coefficients,
                               GLOBAL Outcome *outcomes) {
    SHARED u32x4 short_codes[6 * SHORT_CODES / 8];
    GLOBAL const Slot *slot = slot_of(input, GROUP_Y);
    GLOBAL const Header *header = header_of(input, GROUP_Y);
    int is_needed = (u32)GROUP_X * 256 < header->stretch_count && !outcomes[GROUP_Y].is_unsettled;
    Reader reader = new_reader(header, short_codes, is_needed);
    u32 index = GLOBAL_THREAD;
    if (!is_needed || index >= header->stretch_count) return;

    GLOBAL const Stretch *stretches = PART(Stretch, header, stretches);
    u32 interval = stretches[index].interval, first = PART(u32, header, intervals)[interval];
    u32 end = PART(u32, header, intervals)[interval + 1];
    progress += slot->first_stretch;
    groups += slot->first_group;
    UNROLL for (int sum = 0; sum < 4; sum++)
        reader.sums[sum] = groups[index / OWN_STRETCHES].before[sum] + progress[index].before[sum]
                         - groups[first / OWN_STRETCHES].before[sum] - progress[first].before[sum];
    reader.sums[0] += interval * header->interval_mcus;
    reader.end_mcu = min((interval + 1) * header->interval_mcus, header->mcus);
    if (reader.sums[0] >= reader.end_mcu) return;

    reader.coefficients = coefficients + (u64)slot->first_block * 64;
    reader.kept_blocks = slot->kept_blocks;
    walk(&reader, STORE, stretches + index, progress[index].entry);
    // Only the last interval may have more than a byte's padding after it, as some cameras write.
    u32 end_bit = 8 * stretches[end].start, is_too_long = reader.at + 8 <= end_bit && end < header->stretch_count;
    int ends_wrongly = reader.sums[0] < reader.end_mcu ? index + 1 == end : reader.at > end_bit || is_too_long;
    if (reader.is_irregular || ends_wrongly) atomic_or(&outcomes[GROUP_Y].is_irregular, 1);
}
