// Bilinear sampling with a `Tap` for each axis: the first sample's index in the low 16 bits, the second's weight above.

DEVICE int tap_index(u32 tap) { return tap & 0xffff; }
DEVICE int tap_weight(u32 tap) { return tap >> 16; }

// The pixel past a row's last has weight 0 but is read, which the padding at the end of every buffer allows.
DEVICE u32 sample_bilinear(GLOBAL const u8 *RESTRICT grey, int width, u32 column_tap, u32 row_tap) {
    int across = tap_weight(column_tap), down = tap_weight(row_tap);
    GLOBAL const u8 *upper = grey + (u32)(tap_index(row_tap) * width + tap_index(column_tap));
    GLOBAL const u8 *lower = grey + (u32)((tap_index(row_tap) + (down != 0)) * width + tap_index(column_tap));
    int above = (256 - across) * upper[0] + across * upper[1];
    int below = (256 - across) * lower[0] + across * lower[1];
    return ((256 - down) * above + down * below + 32768) >> 16;
}
