// Lists the cells of the three heads whose logits are both above `least`.

typedef struct {
    u32 view, head, row, column;
    f32 values[LANES];
} Cell;

// `cells[0].view` counts them, also past `capacity`.
KERNEL(256) collect(GLOBAL f32 *maps, GLOBAL const Task *tasks, u32 first_task, f32 least, GLOBAL Cell *cells, u32 capacity) {
    u32 head = GROUP_Z;
    Task task = tasks[first_task + head * GROUPS_Y + GROUP_Y];
    u32 row = GLOBAL_THREAD / task.width, column = GLOBAL_THREAD % task.width;
    AWAIT_EARLIER_KERNELS();
    ADMIT_NEXT_KERNEL();
    if (row >= (u32)task.height) return;
    GLOBAL const f32 *values = pixel_of(maps, task.full, task.width, LANES, column, row);
    if (!((values[0] > least) & (values[RUN] > least))) return;
    Cell cell = {task.view, head, row, column};
    UNROLL for (int channel = 0; channel < LANES; channel++) cell.values[channel] = values[channel * RUN];
    u32 place = atomic_add(&cells[0].view, 1) + 1;
    if (place < capacity) cells[place] = cell;
}

// Copies the count, and the cells that there is `room` for with it, to the host. Then it empties the list.
KERNEL(256) deliver(GLOBAL u32x4 *cells, GLOBAL u32x4 *mailbox, u32 room) {
    AWAIT_EARLIER_KERNELS();
    u32 pieces = min(cells[0].x + 1, room) * (u32)(sizeof(Cell) / sizeof(u32x4));
    for (u32 first = THREAD; first < pieces; first += 8 * 256) {
        // All reads come first, so that their waits overlap.
        u32x4 read[8];
        UNROLL for (int turn = 0; turn < 8; turn++) read[turn] = cells[min(first + 256 * turn, pieces - 1)];
        UNROLL for (int turn = 0; turn < 8; turn++)
            if (first + 256 * turn < pieces) mailbox[first + 256 * turn] = read[turn];
    }
    BARRIER();
    if (THREAD == 0) cells[0].x = 0;
}
