// Samples and their descriptors; `cpu/descriptors.rs` explains the formulas.

typedef struct {
    int width, height, step, columns, rows;
} Grid;

// The integer square root, whatever the last bits of the device's own.
DEVICE int root(int value) {
    int guess = (int)sqrt((f32)value);
    guess -= guess * guess > value;
    return guess + ((guess + 1) * (guess + 1) <= value);
}

// Also clears `has_colour` for `describe`.
KERNEL(256) sample_colours(GLOBAL const u8 *source, PixelLayout layout, Grid grid, GLOBAL u32 *RESTRICT colours,
                           GLOBAL u32 *RESTRICT has_colour) {
    int index = GLOBAL_THREAD;
    if (index == 0) *has_colour = 0;
    if (index >= grid.columns * grid.rows) return;
    int left = index % grid.columns * grid.step, right = min(left + grid.step, grid.width);
    int top = index / grid.columns * grid.step, bottom = min(top + grid.step, grid.height);
    u32 count = (right - left) * (bottom - top), red = count / 2, green = red, blue = red, alpha = red;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++) {
            GLOBAL const u8 *pixel = source + layout.start + y * layout.row_step + x * layout.pixel_step;
            red += pixel[layout.channels[0]];
            green += pixel[layout.channels[1]];
            blue += pixel[layout.channels[2]];
            alpha += layout.has_alpha ? pixel[layout.channels[3]] : 255;
        }
    colours[index] = red / count | green / count << 8 | blue / count << 16 | alpha / count << 24;
}

#define HALO 4
#define SPAN (TILE + 2 * HALO)

DEVICE int both(LOCAL const int *centre, int x, int y) { return centre[y * SPAN + x] + centre[-y * SPAN - x]; }
DEVICE int slope(LOCAL const int *centre, int x, int y) { return centre[y * SPAN + x] - centre[-y * SPAN - x]; }
DEVICE int compress(int response, int knee, int range) { return response * range / ((int)abs(response) + knee); }

DEVICE int gabor_energy(LOCAL const int *luma, int x, int y) {
    int even = 2 * luma[0] - both(luma, 2 * x, 2 * y), odd = (7 * slope(luma, x, y) - 2 * slope(luma, 3 * x, 3 * y)) / 4;
    return even * even + odd * odd;
}

// Descriptors are kept 128 above their value, since `dot_bytes` is unsigned.
DEVICE u32 pack_channels(int a, int b, int c, int d) {
    return (u32)(a + 128) | (u32)(b + 128) << 8 | (u32)(c + 128) << 16 | (u32)(d + 128) << 24;
}

// A group for each tile of samples.
KERNEL(256) describe(GLOBAL const u32 *RESTRICT colours, Grid grid, GLOBAL u32x2 *RESTRICT descriptors,
                     GLOBAL u32 *has_colour) {
    SHARED int lumas[SPAN * SPAN], smooths[SPAN * SPAN];
    SHARED u32 tinted;
    u32 tint = 0;
    if (THREAD == 0) tinted = 0;
    for (int i = THREAD; i < SPAN * SPAN; i += 256) {
        int x = clamp_int(GROUP_X * TILE - HALO + i % SPAN, 0, grid.columns - 1);
        int y = clamp_int(GROUP_Y * TILE - HALO + i / SPAN, 0, grid.rows - 1);
        u32 colour = colours[y * grid.columns + x];
        lumas[i] = dot_bytes(colour, 77 | 150 << 8 | 29 << 16, 128) >> 8;
        tint |= (colour ^ colour >> 8) & 0xffff;
    }
    BARRIER();
    add_to(&tinted, tint);
    for (int i = SPAN + 1 + THREAD; i < SPAN * SPAN - SPAN - 1; i += 256) {
        LOCAL const int *luma = lumas + i;
        int sides = both(luma, 1, 0) + both(luma, 0, 1), corners = both(luma, 1, 1) + both(luma, 1, -1);
        smooths[i] = (4 * luma[0] + 2 * sides + corners + 2) >> 2;
    }
    BARRIER();
    if (THREAD == 0 && tinted) atomic_or(has_colour, 1u);
    int x = GROUP_X * TILE + THREAD % TILE, y = GROUP_Y * TILE + THREAD / TILE;
    if (x >= grid.columns || y >= grid.rows) return;

    u32 colour = colours[y * grid.columns + x];
    int red = colour & 255, green = colour >> 8 & 255, blue = colour >> 16 & 255;
    int redness = red - green, yellowness = red + green - 2 * blue;
    int divisor = red + green + blue + root(3 * redness * redness + yellowness * yellowness) + 40;

    int centre = (THREAD / TILE + HALO) * SPAN + THREAD % TILE + HALO;
    LOCAL const int *luma = lumas + centre, *smooth = smooths + centre;
    int knee = smooth[0] + 120, across = slope(smooth, 1, 0), down = slope(smooth, 0, 1);
    int fine = 4 * smooth[0] - both(smooth, 1, 0) - both(smooth, 0, 1);
    int ring = both(smooth, 3, 0) + both(smooth, 0, 3) + both(smooth, 2, 2) + both(smooth, 2, -2);
    int energy = gabor_energy(luma, 1, 0) + gabor_energy(luma, 0, 1) + gabor_energy(luma, 1, 1) + gabor_energy(luma, 1, -1);

    u32x2 descriptor;
    descriptor.x = pack_channels(277 * redness / divisor, 160 * yellowness / divisor,
                                 root(8 * max(max(red, green), blue)) - 23,
                                 compress(4 * root(across * across + down * down), knee, 50) - 25);
    descriptor.y = pack_channels(compress(2 * fine, knee, 35), compress(8 * smooth[0] - ring, 2 * knee, 35),
                                 compress(8 * root(energy), 3 * knee, 35) - 17, root(8 * luma[0]) - 23);
    descriptors[y * grid.columns + x] = descriptor;
}
