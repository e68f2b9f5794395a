// From coefficients to upright pixels, with libjpeg's arithmetic to the bit.

// Rows of a block lie this far apart in local memory, so that neither rows nor columns share a bank.
#define PITCH 9

DEVICE int is_outside(int value, int limit) { return value < -limit || value >= limit; }

// The inverse cosine transform of Loeffler, Ligtenberg and Moschytz, with factors of 13 fractional bits. The sums are
// unsigned, so that a damaged file only makes them wrap.
DEVICE void transform_eight(int values[8], int shift) {
    u32 in[8];
    UNROLL for (int index = 0; index < 8; index++) in[index] = values[index];
    u32 turned = (in[2] + in[6]) * 4433, outer = turned + in[2] * 6270, inner = turned - in[6] * 15137;
    u32 rounding = 1 << (shift - 1), sum = ((in[0] + in[4]) << 13) + rounding, difference = ((in[0] - in[4]) << 13) + rounding;
    u32 even[4] = {sum + outer, difference + inner, difference - inner, sum - outer};

    u32 all = (in[1] + in[3] + in[5] + in[7]) * 9633;
    u32 of_1_7 = (in[1] + in[7]) * 7373, of_3_5 = (in[3] + in[5]) * 20995;
    u32 of_3_7 = all - (in[3] + in[7]) * 16069, of_1_5 = all - (in[1] + in[5]) * 3196;
    u32 odd[4] = {in[1] * 12299 - of_1_7 + of_1_5, in[3] * 25172 - of_3_5 + of_3_7, in[5] * 16819 - of_3_5 + of_1_5,
                  in[7] * 2446 - of_1_7 + of_3_7};
    UNROLL for (int index = 0; index < 4; index++) {
        values[index] = (int)(even[index] + odd[index]) >> shift;
        values[7 - index] = (int)(even[index] - odd[index]) >> shift;
    }
}

// Eight threads take a block. Numbers that no real picture has are irregular: libjpeg's own versions differ on them.
KERNEL(256) transform(GLOBAL const u32 *RESTRICT input, GLOBAL const u32x4 *RESTRICT coefficients, GLOBAL u8 *RESTRICT samples,
                      GLOBAL Outcome *outcomes) {
    SHARED int blocks[32 * 8 * PITCH];
    GLOBAL const Slot *slot = slot_of(input, GROUP_Y);
    GLOBAL const Header *header = header_of(input, GROUP_Y);
    u32 line = THREAD % 8, number = GLOBAL_THREAD / 8, mcu = number / slot->kept_blocks, block = number % slot->kept_blocks;
    GLOBAL const Component *component = header->components + owner_of(header->owners, block);
    LOCAL int *own = blocks + THREAD / 8 * 8 * PITCH;
    int values[8], is_irregular = 0, is_needed = mcu < header->mcus;
    if (is_needed) {
        u32x4 packed = coefficients[(u64)(slot->first_block + number) * 8 + line];
        u32 pairs[4] = {packed.x, packed.y, packed.z, packed.w};
        UNROLL for (int index = 0; index < 8; index++) {
            u32 step = component->steps[8 * line + index], place = step >> 16;
            int value = (i16)(pairs[index / 2] >> 16 * (index % 2)) * (int)(step & 0xffff);
            is_irregular |= is_outside(value, 1 << 13);
            own[place / 8 * PITCH + place % 8] = value;
        }
    }
    BARRIER();
    if (is_needed) {
        UNROLL for (int row = 0; row < 8; row++) values[row] = own[row * PITCH + line];
        transform_eight(values, 11);
        UNROLL for (int row = 0; row < 8; row++) {
            is_irregular |= is_outside(values[row], 1 << 14);
            own[row * PITCH + line] = values[row];
        }
    }
    BARRIER();
    if (!is_needed) return;
    UNROLL for (int column = 0; column < 8; column++) values[column] = own[line * PITCH + column];
    transform_eight(values, 18);
    u32 words[2] = {0, 0};
    UNROLL for (int column = 0; column < 8; column++) {
        is_irregular |= is_outside(values[column], 512);
        words[column / 4] |= (u32)clamp_int(values[column] + 128, 0, 255) << 8 * (column % 4);
    }
    if (is_irregular) atomic_or(&outcomes[GROUP_Y].is_irregular, 1);
    block -= component->first_block;
    u32 x = mcu % header->mcus_across * component->across + block % component->across;
    u32 y = mcu / header->mcus_across * component->down + block / component->across;
    u32x2 row;
    row.x = words[0];
    row.y = words[1];
    *(GLOBAL u32x2 *)(samples + (slot->first_sample + component->first_sample + (8 * y + line) * component->stride + 8 * x)) = row;
}

// A component's level at a pixel, as `Plane::upsample` in `planes.rs` has it.
DEVICE int level_at(GLOBAL const Component *component, GLOBAL const u8 *RESTRICT samples, int x, int y) {
    int across = component->factors[0], down = component->factors[1], stride = component->stride;
    samples += component->first_sample;
    if (across * down == 1) return samples[y * stride + x];
    if (across > 2 || down > 2 || (across == 2 && component->width <= 2)) return samples[y / down * stride + x / across];
    int row = y >> (down - 1), far_row = down == 2 ? clamp_int(row + (y & 1 ? 1 : -1), 0, component->height - 1) : row;
    GLOBAL const u8 *near = samples + row * stride, *far = samples + far_row * stride;
    if (across == 1) return (3 * near[x] + far[x] + 1 + (y & 1)) >> 2;
    int own = x >> 1, other = clamp_int(own + (x & 1 ? 1 : -1), 0, component->width - 1);
    int bias = down == 2 ? 8 - (x & 1) : 4 + 4 * (x & 1);
    return (3 * (3 * near[own] + far[own]) + 3 * near[other] + far[other] + bias) >> 4;
}

// A thread makes four pixels. Both outputs have room for a multiple of four.
KERNEL(256) to_pixels(GLOBAL const u32 *RESTRICT input, u32 picture, GLOBAL const u8 *RESTRICT samples, GLOBAL u32 *grey,
                      int wants_colour, GLOBAL u32 *colour) {
    GLOBAL const Header *header = header_of(input, picture);
    u32 first = 4 * GLOBAL_THREAD, area = header->width * header->height;
    if (first >= area) return;
    samples += slot_of(input, picture)->first_sample;
    int column = first % header->width, row = first / header->width;
    u32 greys = 0, colours[3] = {0, 0, 0};
    UNROLL for (int pixel = 0; pixel < 4; pixel++) {
        int x = header->corner[0] + column * header->across[0] + row * header->down[0];
        int y = header->corner[1] + column * header->across[1] + row * header->down[1];
        int luma = level_at(header->components, samples, x, y);
        greys |= (u32)luma << 8 * pixel;
        if (wants_colour) {
            int has_chroma = header->component_count == 3, base = (luma << 16) + (1 << 15);
            int cb = has_chroma ? level_at(header->components + 1, samples, x, y) - 128 : 0;
            int cr = has_chroma ? level_at(header->components + 2, samples, x, y) - 128 : 0;
            int levels[3] = {base + 91881 * cr, base - 22554 * cb - 46802 * cr, base + 116130 * cb};
            UNROLL for (int byte = 3 * pixel; byte < 3 * pixel + 3; byte++)
                colours[byte / 4] |= (u32)clamp_int(levels[byte % 3] >> 16, 0, 255) << 8 * (byte % 4);
        }
        if (first + pixel + 1 < area && ++column == (int)header->width) column = 0, row++;
    }
    grey[GLOBAL_THREAD] = greys;
    if (wants_colour) {
        UNROLL for (int word = 0; word < 3; word++) colour[3 * GLOBAL_THREAD + word] = colours[word];
    }
}
