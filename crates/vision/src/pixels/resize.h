// Bilinear sampling with a `Tap` for each axis: the first sample's index in the low 16 bits, the second's weight above.

DEVICE int tap_index(u32 tap) { return tap & 0xffff; }
DEVICE int tap_weight(u32 tap) { return tap >> 16; }

// From the row that starts at `row_start`, with 8 bits of fraction. The pixel past a row's last has weight 0 but is
// read, which the padding at the end of every buffer allows.
DEVICE u32 sample_row(GLOBAL const u8 *RESTRICT grey, u32 row_start, u32 column_tap) {
    GLOBAL const u8 *left = grey + (row_start + tap_index(column_tap));
    return (256 - tap_weight(column_tap)) * left[0] + tap_weight(column_tap) * left[1];
}

DEVICE u32 blend_rows(u32 upper, u32 lower, int down) { return ((256 - down) * upper + down * lower + 32768) >> 16; }

DEVICE u32 sample_bilinear(GLOBAL const u8 *RESTRICT grey, int width, u32 column_tap, u32 row_tap) {
    int row = tap_index(row_tap), down = tap_weight(row_tap);
    return blend_rows(sample_row(grey, row * width, column_tap), sample_row(grey, (row + (down != 0)) * width, column_tap), down);
}
