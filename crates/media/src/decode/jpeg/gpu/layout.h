// How the host lays JPEGs out for the kernels: see `layout.rs`. The input starts with a Slot for each picture.

typedef struct {
    u32 first_code, start, last;
} LongCodes;

typedef struct {
    u32 first_block, across, down;
    u32 first_sample, stride, width, height, factors[2];
    u32 steps[64];
} Component;

typedef struct {
    u32 mcus, mcus_across, interval_mcus, blocks_in_mcu, owners;
    u32 stretch_count, flat_code, flat_bits, component_count;
    u32 width, height;
    int corner[2], across[2], down[2];
    u32 stretches, intervals, short_codes, data;
    LongCodes long_codes[6];
    Component components[3];
} Header;

typedef struct {
    u32 start, interval;
} Stretch;

typedef struct {
    u32 header, first_stretch, first_group, first_block, kept_blocks, first_sample;
} Slot;

// What the host learns of a picture.
typedef struct {
    u32 is_unsettled, is_irregular;
} Outcome;

DEVICE GLOBAL const Slot *slot_of(GLOBAL const u32 *input, u32 picture) { return (GLOBAL const Slot *)input + picture; }

DEVICE GLOBAL const Header *header_of(GLOBAL const u32 *input, u32 picture) {
    return (GLOBAL const Header *)(input + slot_of(input, picture)->header);
}

// `offset` is in words from the header.
#define PART(type, header, offset) ((GLOBAL const type *)((GLOBAL const u32 *)(header) + (header)->offset))

// The component that a block of an MCU belongs to.
DEVICE u32 owner_of(u32 owners, u32 block) { return owners >> 2 * block & 3; }
