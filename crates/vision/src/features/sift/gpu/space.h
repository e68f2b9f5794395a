// The scale space on a GPU: all layers of all octaves in one buffer. `plan.rs` explains the arithmetic.

typedef struct {
    int width, height, octaves, layers, doublings;
    f32 sigma, faintest, contrast, edge_ratio;
} Space;

typedef struct {
    // In the buffer: where its first layer starts, and the distance to the next.
    u64 start, layer_step;
    int index, width, height, pitch;
    u32 first_place;
} Octave;

DEVICE Octave shaped(Octave octave, int width, int height) {
    octave.width = width;
    octave.height = height;
    octave.pitch = (width + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    octave.layer_step = (u64)octave.pitch * height;
    return octave;
}

DEVICE Octave next_octave(Space space, Octave octave) {
    octave.start += octave.layer_step * (space.layers + 3);
    octave.first_place += (u32)(octave.width * octave.height) * space.layers;
    octave.index++;
    return shaped(octave, octave.width / 2, octave.height / 2);
}

DEVICE Octave nth_octave(Space space, int index) {
    Octave octave = {0, 0, 0, 0, 0, 0, 0};
    octave = shaped(octave, space.width, space.height);
    NO_UNROLL while (octave.index < index) octave = next_octave(space, octave);
    return octave;
}

// The octave and the corner of this group's tile. Tiles are numbered through the octaves from `first` on.
DEVICE Octave find_tile(Space space, int first, int columns, int rows, int *left, int *top) {
    Octave octave = nth_octave(space, first);
    int tile = GROUP_X;
    while (1) {
        int across = (octave.width + columns - 1) / columns, tiles = across * ((octave.height + rows - 1) / rows);
        if (tile < tiles) {
            *left = tile % across * columns;
            *top = tile / across * rows;
            return octave;
        }
        tile -= tiles;
        octave = next_octave(space, octave);
    }
}

DEVICE f32 decay(f32 t) {
    f32 x = t * -0.0625f, power = (((x * 0.041666668f + 0.16666667f) * x + 0.5f) * x + 1.0f) * x + 1.0f;
    UNROLL for (int i = 0; i < 4; i++) power = power * power;
    return power;
}

DEVICE f32 spacing_of(Space space, int octave) { return (f32)(1 << octave) * (space.doublings ? 0.5f : 1.0f); }
DEVICE f32 size_at(Space space, f32 layer) { return 2.0f * space.sigma * decay(-0.6931472f * layer / (f32)space.layers); }
