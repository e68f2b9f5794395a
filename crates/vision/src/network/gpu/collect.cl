// Lists the cells of the three heads whose logits are both above `least`.

typedef struct {
    u32 view, head, row, column;
    f32 values[LANES];
} Cell;

// `cells[0].view` counts them, also past `capacity`.
KERNEL(256) collect(GLOBAL const f32 *fine, GLOBAL const f32 *middle, GLOBAL const f32 *coarse, GLOBAL const Pane *panes,
                    u32 first_view, f32 least, GLOBAL Cell *cells, u32 capacity) {
    u32 view = first_view + GROUP_Z, head = GROUP_Y, level = 2 - head, index = GLOBAL_THREAD;
    u32 width = panes[view].coarsest.width << level, height = panes[view].coarsest.height << level;
    AWAIT_EARLIER_KERNELS();
    if (index >= width * height) return;
    u32 row = index / width, column = index % width, plane = pitch_of(width) * height;
    GLOBAL const f32 *values = (head == 0 ? fine : head == 1 ? middle : coarse) + row * pitch_of(width) + column;
    values += (panes[view].first_cell << 2 * level) * LANES;
    if (!(values[0] > least && values[plane] > least)) return;
    u32 place = atomic_add(&cells[0].view, 1) + 1;
    if (place >= capacity) return;
    GLOBAL Cell *cell = cells + place;
    cell->view = view;
    cell->head = head;
    cell->row = row;
    cell->column = column;
    UNROLL for (int channel = 0; channel < LANES; channel++) cell->values[channel] = values[channel * plane];
}
