// Goes before every program, so that one source is both CUDA C and OpenCL C 1.2.
//
//   KERNEL(n) name(...)   an entry point for groups of n threads
//   DEVICE                a helper function
//   DEVICE_APART          one that CUDA does not inline, which saves registers and compile time
//   GLOBAL, LOCAL         the address space of a pointer
//   SHARED                declares a group's array, at the top level of a kernel only
//   CONSTANT              declares a table at file level
//   UNIFORM               one that is faster if a group's threads read the same entry, and slower if not
//
// Both languages have min, max, abs, fabs, floor, ceil, rint, sqrt and fma, with the same results. Other built-in
// mathematics differs between drivers, and OpenCL reserves `half`, `local`, `global`, `constant` and `kernel`.

#ifdef __CUDACC__

typedef long long i64;
typedef unsigned long long u64;

#define KERNEL(threads) extern "C" __global__ void __launch_bounds__(threads)
// Also asks the compiler to leave room for this many groups on a multiprocessor.
#define KERNEL_RESIDENT(threads, groups) extern "C" __global__ void __launch_bounds__(threads, groups)
#define DEVICE static __device__ __forceinline__
#define DEVICE_APART static __device__ __noinline__
// A function that is not inlined cannot see where a pointer leads, and would read through it the slow way.
#define ASSUME_LOCAL(pointer) __builtin_assume(__isShared(pointer))
#define GLOBAL
#define LOCAL
#define SHARED __shared__
#define CONSTANT static __device__ const
#define UNIFORM static __constant__ const
#define RESTRICT __restrict__

#define THREAD ((int)threadIdx.x)
#define THREADS ((int)blockDim.x)
#define GROUP_X ((int)blockIdx.x)
#define GROUP_Y ((int)blockIdx.y)
#define GROUP_Z ((int)blockIdx.z)
#define GROUPS_X ((int)gridDim.x)
#define GROUPS_Y ((int)gridDim.y)
#define BARRIER() __syncthreads()

// On i32 or u32, in global or local memory. Each returns the old value.
#define atomic_add atomicAdd
#define atomic_or atomicOr
#define atomic_min atomicMin
#define atomic_max atomicMax
#define atomic_xchg atomicExch
#define atomic_cmpxchg atomicCAS

#define abs_64(value) ((u64)llabs(value))
#define count_ones(bits) ((int)__popc(bits))
#define leading_zeros(bits) ((int)__clz(bits))
#define float_bits(value) __float_as_uint(value)
#define bits_float(bits) __uint_as_float(bits)
// Within a few steps of f32; the bits differ between devices.
#define rsqrt_estimate(value) rsqrtf(value)

#define HAS_WARPS
// Which PTX the card has, such as 800 for compute capability 8.0. Undefined on other makers' devices.
#define NVIDIA_ARCH __CUDA_ARCH__

#else

#pragma OPENCL FP_CONTRACT OFF

typedef long i64;
typedef unsigned long u64;

#define KERNEL(threads) __kernel __attribute__((reqd_work_group_size(threads, 1, 1))) void
#define KERNEL_RESIDENT(threads, groups) KERNEL(threads)
#define DEVICE static inline __attribute__((always_inline))
#define DEVICE_APART DEVICE
#define ASSUME_LOCAL(pointer)
#define GLOBAL __global
#define LOCAL __local
#define SHARED __local
#define CONSTANT __constant
#define UNIFORM __constant
#ifdef OCLGRIND
// It cannot load a kernel into which a function with such a parameter has been inlined.
#define RESTRICT
#else
#define RESTRICT restrict
#endif

#define THREAD ((int)get_local_id(0))
#define THREADS ((int)get_local_size(0))
#define GROUP_X ((int)get_group_id(0))
#define GROUP_Y ((int)get_group_id(1))
#define GROUP_Z ((int)get_group_id(2))
#define GROUPS_X ((int)get_num_groups(0))
#define GROUPS_Y ((int)get_num_groups(1))
#define BARRIER() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

#define abs_64(value) abs((i64)(value))
#define count_ones(bits) ((int)popcount((uint)(bits)))
#define leading_zeros(bits) ((int)clz((uint)(bits)))
#define float_bits(value) as_uint(value)
#define bits_float(bits) as_float((uint)(bits))
#define rsqrt_estimate(value) rsqrt(value)

#ifdef NVIDIA_OPENCL
#define HAS_WARPS
#endif

#endif

// For `Kernel::starting_early`. The second comes later, and lets the next such kernel start once all groups have passed it.
#if defined(__CUDACC__) && NVIDIA_ARCH >= 900
#define AWAIT_EARLIER_KERNELS() asm volatile("griddepcontrol.wait;" ::: "memory")
#define ADMIT_NEXT_KERNEL() asm volatile("griddepcontrol.launch_dependents;")
#else
#define AWAIT_EARLIER_KERNELS()
#define ADMIT_NEXT_KERNEL()
#endif

// Many GPUs have no 64-bit floats.
#define double no_f64_in_kernels

typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned int u32;
typedef float f32;
// For 8- and 16-byte loads and stores at aligned addresses, with fields x, y, z and w. They have no arithmetic.
typedef uint2 u32x2;
typedef uint4 u32x4;
typedef int4 i32x4;
typedef float2 f32x2;
typedef float4 f32x4;

#define GLOBAL_THREAD ((u32)GROUP_X * (u32)THREADS + (u32)THREAD)
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")

DEVICE int clamp_int(int value, int low, int high) { return min(max(value, low), high); }

// Fast paths for NVIDIA cards. They are PTX, which its OpenCL compiler takes too. All 32 lanes call them together.
#ifdef HAS_WARPS

#define LANE (THREAD & 31)
#define WARP_SYNC() asm volatile("bar.warp.sync 0xffffffff;" ::: "memory")

DEVICE u32 warp_ballot(int vote) {
    u32 votes;
    asm volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; }"
                 : "=r"(votes) : "r"(vote));
    return votes;
}

#define DEFINE_SHUFFLE(name, mode, last_lane)                                                                         \
    DEVICE u32 name(u32 value, int lane) {                                                                            \
        u32 result;                                                                                                   \
        asm volatile("shfl.sync." mode ".b32 %0, %1, %2, " last_lane ", 0xffffffff;"                                  \
                     : "=r"(result) : "r"(value), "r"(lane));                                                         \
        return result;                                                                                                \
    }
DEFINE_SHUFFLE(warp_read, "idx", "31")
DEFINE_SHUFFLE(warp_read_xor, "bfly", "31")
DEFINE_SHUFFLE(warp_read_below, "up", "0")
DEFINE_SHUFFLE(warp_read_above, "down", "31")

DEVICE u32 warp_sum(u32 value) {
#if NVIDIA_ARCH >= 800
    asm volatile("redux.sync.add.u32 %0, %0, 0xffffffff;" : "+r"(value));
#else
    UNROLL for (int distance = 16; distance > 0; distance >>= 1) value += warp_read_xor(value, distance);
#endif
    return value;
}

// As `warp_read`, where all ask for the same lane. Newer cards then keep the value once for the warp, and add it to
// addresses for nothing.
DEVICE u32 warp_broadcast(u32 value, int lane) {
#if NVIDIA_ARCH >= 800
    return warp_sum(LANE == lane ? value : 0);
#else
    return warp_read(value, lane);
#endif
}

// The sum over this lane and those below it.
DEVICE u32 warp_running_sum(u32 value) {
    UNROLL for (int distance = 1; distance < 32; distance <<= 1) {
        u32 below = warp_read_below(value, distance);
        if (LANE >= distance) value += below;
    }
    return value;
}

#endif

// The sum over this thread and those below it; `*total` gets the group's. All threads of a group of whole warps call
// it together, and `scratch` has a word for each.
DEVICE u32 group_running_sum(u32 value, LOCAL u32 *scratch, u32 *total) {
#ifdef HAS_WARPS
    value = warp_running_sum(value);
    if (LANE == 31) scratch[THREAD >> 5] = value;
    BARRIER();
    u32 of_warp = LANE < (THREADS >> 5) ? scratch[LANE] : 0;
    u32 through_warp = warp_running_sum(of_warp);
    value += warp_read(through_warp - of_warp, THREAD >> 5);
    *total = warp_read(through_warp, 31);
#else
    scratch[THREAD] = value;
    BARRIER();
    if (THREAD % 32 == 0)
        for (int i = THREAD + 1; i < THREAD + 32; i++) scratch[i] += scratch[i - 1];
    BARRIER();
    value = scratch[THREAD];
    *total = 0;
    for (int last = 31; last < THREADS; last += 32) {
        if (last < THREAD) value += scratch[last];
        *total += scratch[last];
    }
#endif
    BARRIER();
    return value;
}

// Adds `value` to `*total`. All threads of a warp call it together.
DEVICE void add_to(LOCAL u32 *total, u32 value) {
#ifdef HAS_WARPS
    value = warp_sum(value);
    if (LANE == 0)
#endif
        atomic_add(total, value);
}

// The number of this thread's warp, as if by `warp_broadcast`. All threads of the warp call it together.
DEVICE int own_warp() {
#if NVIDIA_ARCH >= 800
    return warp_broadcast(THREAD >> 5, 0);
#else
    return THREAD >> 5;
#endif
}

// `sum` plus the dot product of the four bytes of `a` and of `b`.
DEVICE u32 dot_bytes(u32 a, u32 b, u32 sum) {
#if NVIDIA_ARCH >= 610
    asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
#else
    UNROLL for (int shift = 0; shift < 32; shift += 8) sum += (a >> shift & 255) * (b >> shift & 255);
#endif
    return sum;
}
