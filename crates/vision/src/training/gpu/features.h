// Feature values. Entry `e` of a window's integral images is `sums[e * stride]`; a probe is as in features.rs.

typedef struct { u16 at[16]; } Probe;
#define WEIGHT 12
#define HAS_THIRD_BOX 13

// In two reads, where a plain copy would take sixteen.
DEVICE Probe load_probe(GLOBAL const Probe *from) {
    u32x4 a = ((GLOBAL const u32x4 *)from)[0], b = ((GLOBAL const u32x4 *)from)[1];
#define HALVES(word) (u16)(word), (u16)((word) >> 16)
    Probe probe = {{HALVES(a.x), HALVES(a.y), HALVES(a.z), HALVES(a.w), HALVES(b.x), HALVES(b.y), HALVES(b.z), HALVES(b.w)}};
    return probe;
}

DEVICE i32 box_sum(GLOBAL const i32 *sums, u32 stride, u32 a, u32 b, u32 c, u32 d) {
    return sums[a * stride] - sums[b * stride] - sums[c * stride] + sums[d * stride];
}

DEVICE f32 haar_value(GLOBAL const i32 *sums, u32 stride, const Probe *probe, f32 normaliser) {
    const u16 *at = probe->at;
    i32 whole = box_sum(sums, stride, at[0], at[1], at[2], at[3]);
    i32 inner = box_sum(sums, stride, at[4], at[5], at[6], at[7]);
    if (at[HAS_THIRD_BOX]) inner += box_sum(sums, stride, at[8], at[9], at[10], at[11]);
    return (f32)(inner * at[WEIGHT] - whole) * normaliser;
}

DEVICE u32 lbp_code(GLOBAL const i32 *sums, u32 stride, const Probe *probe) {
    i32 corners[16];
    UNROLL for (int i = 0; i < 16; i++) corners[i] = sums[probe->at[i] * stride];
#define CELL(i) (corners[i] - corners[i + 1] - corners[i + 4] + corners[i + 5])
#define BIT(i, value) (CELL(i) >= CELL(5) ? value : 0)
    return BIT(0, 128) | BIT(1, 64) | BIT(2, 32) | BIT(6, 16) | BIT(10, 8) | BIT(9, 4) | BIT(8, 2) | BIT(4, 1);
}
