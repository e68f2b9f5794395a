// Bilinear sampling with a `Tap` for each axis: the first sample's index in the low 16 bits, the second's weight above.

DEVICE int tap_index(u32 tap) { return tap & 0xffff; }
DEVICE int tap_weight(u32 tap) { return tap >> 16; }

// Whether the second sample is read at all. It is not where its weight is 0, as at the picture's last row and column.
DEVICE int tap_reach(u32 tap) { return tap >> 16 != 0; }

DEVICE u32 sample_bilinear(GLOBAL const u8 *RESTRICT grey, int width, u32 column_tap, u32 row_tap) {
    GLOBAL const u8 *upper = grey + (tap_index(row_tap) * width + tap_index(column_tap));
    GLOBAL const u8 *lower = upper + tap_reach(row_tap) * width;
    int right = tap_reach(column_tap), across = tap_weight(column_tap), down = tap_weight(row_tap);
    int above = (256 - across) * upper[0] + across * upper[right];
    int below = (256 - across) * lower[0] + across * lower[right];
    return ((256 - down) * above + down * below + 32768) >> 16;
}
