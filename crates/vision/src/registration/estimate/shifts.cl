// Orientation correlation: the twins of `orient` and `correlate` in cpu/shifts.rs.

typedef struct {
    int start, stride, width, height;
} Window;

KERNEL(64) orient(GLOBAL const u16 *RESTRICT pyramid, GLOBAL const u16 *RESTRICT mask, int has_mask, Window window,
                  GLOBAL i16 *RESTRICT directions) {
    int i = GLOBAL_THREAD;
    if (i >= window.width * window.height) return;
    int at = window.start + i / window.width * window.stride + i % window.width;
    f32 x = (f32)pyramid[at + 1] - (f32)pyramid[at - 1];
    f32 y = (f32)pyramid[at + window.stride] - (f32)pyramid[at - window.stride];
    f32 scale = has_mask && mask[at] < MASK_THRESHOLD ? 0.0f : DIRECTION_LENGTH / sqrt(x * x + y * y + FAINT_GRADIENT);
    directions[2 * i] = (i16)(x * scale);
    directions[2 * i + 1] = (i16)(y * scale);
}

KERNEL(64) correlate(GLOBAL const i16 *RESTRICT from, Window own, GLOBAL const i16 *RESTRICT to, Window other,
                     GLOBAL i32 *RESTRICT scores) {
    int i = GLOBAL_THREAD, across = own.width + other.width - 1;
    if (i >= across * (own.height + other.height - 1)) return;
    int dx = i % across - (own.width - 1), dy = i / across - (own.height - 1), score = 0;
    for (int y = max(0, -dy); y < min(own.height, other.height - dy); y++)
        for (int x = 2 * max(0, -dx); x < 2 * min(own.width, other.width - dx); x++)
            score += from[2 * y * own.width + x] * to[2 * ((y + dy) * other.width + dx) + x];
    scores[i] = score;
}
