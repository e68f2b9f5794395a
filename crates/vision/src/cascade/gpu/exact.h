// The reference's f64 arithmetic, to the bit, on GPUs that have no f64.

DEVICE int leading_zeros_64(u64 bits) {
    return bits >> 32 ? leading_zeros((u32)(bits >> 32)) : 32 + leading_zeros((u32)bits);
}

// An f64 as `digits * 2^exponent`, with its 53 digits at the top of 62 bits.
typedef struct {
    i64 digits;
    int exponent;
} Real;

// Rounds to 53 digits, ties to even. `digits` is below 2^63 in size.
DEVICE Real make_real(i64 digits, int exponent) {
    Real real = {0, -4000};
    if (digits == 0) return real;
    u64 size = abs_64(digits);
    int shift = leading_zeros_64(size) - 1;
    size <<= shift;
    size = (size + 511 + (size >> 10 & 1)) >> 10 << 9;
    int carry = size >> 62;
    real.digits = digits < 0 ? -(i64)(size >> carry) : (i64)(size >> carry);
    real.exponent = exponent - shift + 1 + carry;
    return real;
}

DEVICE Real real_of(f32 value) {
    u32 bits = float_bits(value), exponent = bits >> 23 & 255;
    i64 digits = (bits & 0x7fffff) | (exponent ? 0x800000 : 0);
    return make_real(bits >> 31 ? -digits : digits, max((int)exponent, 1) - 150);
}

DEVICE Real add_reals(Real a, Real b) {
    bool a_leads = a.exponent >= b.exponent;
    i64 large = a_leads ? a.digits : b.digits, small = a_leads ? b.digits : a.digits;
    int exponent = max(a.exponent, b.exponent), gap = min(exponent - min(a.exponent, b.exponent), 62);
    // The lowest bit remembers whether anything was shifted out.
    i64 lost = (small & (((i64)1 << gap) - 1)) != 0;
    return make_real(large + (small >> gap | lost), exponent);
}

DEVICE u64 real_bits(Real real) {
    if (real.digits == 0) return 0;
    u64 size = abs_64(real.digits);
    return (u64)(real.digits < 0) << 63 | (((u64)(real.exponent + 61 + 1022) << 52) + (size >> 9));
}

// Long-hand square root and division, each rounded to 53 digits. Neither can end on a tie.
DEVICE_APART f32 inverse_root_by_digits(u64 value) {
    int shift = leading_zeros_64(value) & ~1;
    u64 digits = value << shift, root = 0, rest = 0;
    NO_UNROLL for (int at = 62; at > -46; at -= 2) {
        rest = rest << 2 | (at < 0 ? 0 : digits >> at & 3);
        u64 trial = root << 2 | 1;
        root = root << 1 | (rest >= trial);
        if (rest >= trial) rest -= trial;
    }
    u64 divisor = (root + 1) >> 1, quotient = 0;
    rest = (u64)1 << 52;
    NO_UNROLL for (int digit = 0; digit < 55; digit++, rest <<= 1) {
        quotient = quotient << 1 | (rest >= divisor);
        if (rest >= divisor) rest -= divisor;
    }
    return (f32)((quotient + 1) >> 1) * bits_float((u32)(127 + shift / 2 - 84) << 23);
}

// `(f32)(1 / sqrt((f64)value))`, for a value from 1 to 2^52.
//
// One Newton step with exact products is right to 2^-43. That settles the rounding for all but one value in 100,000.
DEVICE f32 inverse_root(u64 value) {
    f32 top = (f32)(u32)(value >> 24) * 16777216.0f, bottom = (f32)((u32)value & 0xffffff);
    f32 high = top + bottom, low = top - high + bottom;
    f32 guess = rsqrt_estimate(high), square = guess * guess;
    f32 error = fma(-high, square, 1.0f) - high * fma(guess, guess, -square) - low * square;
    f32 step = 0.5f * guess * error, doubt = guess * (1.0f / 1099511627776.0f);
    f32 result = guess + (step - doubt);
    bool is_sure = result == guess + (step + doubt) && fabs(error) < 1e-6f && value >> 48 == 0;
    return is_sure ? result : inverse_root_by_digits(value);
}
