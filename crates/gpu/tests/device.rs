//! The GPU layer on every device that this machine has.

use kestrel_gpu::{Activity, Backend, Error, Gpu, Letter, Readback};

fn gpus() -> Vec<Gpu> {
    let gpus: Vec<_> = [Backend::Cuda, Backend::OpenCl].into_iter().filter_map(|b| Gpu::open(b, 0).ok()).collect();
    if gpus.is_empty() {
        assert!(std::env::var_os("CI").is_none(), "CI needs an OpenCL device");
        eprintln!("skipped: no CUDA or OpenCL device");
    }
    gpus
}

const SOURCE: &str = "
KERNEL(256) running_sums(GLOBAL u32 *values, GLOBAL u32 *totals) {
    SHARED u32 scratch[256];
    u32 total;
    values[GLOBAL_THREAD] = group_running_sum(values[GLOBAL_THREAD], scratch, &total);
    if (THREAD == 77) totals[GROUP_X] = total;
}
KERNEL(64) arithmetic(GLOBAL f32 *values, f32 a) {
    GLOBAL f32 *v = values + 4 * GLOBAL_THREAD;
    v[0] = v[0] * a + v[1];
    v[1] = v[1] / a;
    v[2] = sqrt(v[2]);
    v[3] = fma(v[3], a, 0.3f) + rint(v[3]);
}
KERNEL(64) greedy(GLOBAL u32 *values) {
    SHARED u32 large[10000];
    for (int i = THREAD; i < 10000; i += 64) large[i] = values[i];
    BARRIER();
    values[THREAD] = large[values[THREAD] % 10000];
}";

#[test]
fn group_sums_are_right() {
    for gpu in gpus() {
        let kernel = gpu.program("test", SOURCE).unwrap().kernel("running_sums", 256).unwrap();
        let (mut stream, mut values, totals) =
            (gpu.stream().unwrap(), gpu.buffer(0).unwrap(), gpu.buffer::<u32>(2).unwrap());
        stream.upload(&mut values, &(0..512).collect::<Vec<u32>>()).unwrap();
        // SAFETY: two groups, 512 values and two totals.
        unsafe { stream.launch(&kernel, kernel.groups_for(512), &[&values, &totals]) }.unwrap();
        let expected: Vec<u32> = (0..512).map(|i| (i / 256 * 256..=i).sum()).collect();
        assert_eq!(stream.read(&values, 0..512).unwrap(), expected, "{gpu:?}");
        assert_eq!(stream.read(&totals, 0..2).unwrap(), [expected[255], expected[511]]);
    }
}

#[test]
fn float_arithmetic_has_the_cpus_bits() {
    let (input, a): (Vec<f32>, _) = ((1..=16384).map(|i| (i as f32).ln() * 1.37).collect(), 1.234_567_f32);
    let on_cpu = |v: &[f32]| [v[0] * a + v[1], v[1] / a, v[2].sqrt(), v[3].mul_add(a, 0.3) + v[3].round_ties_even()];
    let expected: Vec<f32> = input.chunks(4).flat_map(on_cpu).collect();
    for gpu in gpus() {
        let kernel = gpu.program("test", SOURCE).unwrap().kernel("arithmetic", 64).unwrap();
        let (mut stream, mut values) = (gpu.stream().unwrap(), gpu.buffer(0).unwrap());
        stream.upload(&mut values, &input).unwrap();
        // SAFETY: each thread has four values.
        unsafe { stream.launch(&kernel, kernel.groups_for(input.len() / 4), &[&values, &a]) }.unwrap();
        assert!(stream.read(&values, 0..input.len()).unwrap() == expected, "{gpu:?}");
    }
}

#[test]
fn transfers_larger_than_the_staging_memory_arrive_whole() {
    let input: Vec<u32> = (0..9_000_001).collect();
    for gpu in gpus() {
        let (mut stream, mut first) = (gpu.stream().unwrap(), gpu.buffer(0).unwrap());
        let mut second = gpu.buffer(input.len()).unwrap();
        stream.upload(&mut first, &input[..5]).unwrap();
        stream.upload(&mut first, &input).unwrap();
        stream.copy(&first, 0..input.len(), &mut second, 0).unwrap();
        stream.zero(&mut first, 1..3).unwrap();
        assert!(stream.read(&second, 0..input.len()).unwrap() == input);
        assert_eq!(stream.read(&first, 0..4).unwrap(), [0, 0, 0, 3]);
    }
}

#[test]
fn an_upload_in_two_shows_its_head_midway_and_survives_what_is_done_there() {
    for gpu in gpus() {
        let (mut stream, mut buffer, mut other) =
            (gpu.stream().unwrap(), gpu.buffer(0).unwrap(), gpu.buffer(0).unwrap());
        for (len, head) in [(0, 0), (5, 9), (700_001, 0), (700_001, 300_007), (9 << 20, 17)] {
            let values: Vec<u32> = (head as u32..).take(len).collect();
            let midway = |stream: &mut kestrel_gpu::Stream, arrived: &_| {
                assert!(stream.read::<u32>(arrived, 0..head.min(len))? == values[..head.min(len)]);
                stream.upload(&mut other, &vec![7_u32; 600_000])
            };
            stream.upload_in_two(&mut buffer, &values, head, midway).unwrap();
            assert!(stream.read(&buffer, 0..len).unwrap() == values, "{len} values on {gpu:?}");
            assert!(stream.read(&other, 0..600_000).unwrap() == vec![7; 600_000]);
        }
    }
}

#[test]
fn several_streams_run_one_kernel_on_grids_of_different_sizes() {
    const STEPPING: &str = "
    KERNEL(64) take_steps(GLOBAL u32 *values, u32 steps) {
        u32 value = 1;
        for (u32 i = 0; i < steps; i++) value = value * value + 1;
        values[GLOBAL_THREAD] = value;
    }";
    for gpu in gpus() {
        let kernel = gpu.program("test", STEPPING).unwrap().kernel("take_steps", 64).unwrap();
        // Each is still running when the next starts.
        let runs = [(64, 500_000_u32), (128, 500_000), (192, 500_000), (256, 500_000)].map(|(threads, steps)| {
            let (mut stream, values) = (gpu.stream().unwrap(), gpu.buffer::<u32>(threads).unwrap());
            // SAFETY: each thread has a value.
            unsafe { stream.launch(&kernel, kernel.groups_for(threads), &[&values, &steps]) }.unwrap();
            stream.flush().unwrap();
            (stream, values, steps)
        });
        for (mut stream, values, steps) in runs {
            let expected = (0..steps).fold(1_u32, |value, _| value.wrapping_mul(value).wrapping_add(1));
            assert!(
                stream.read(&values, 0..values.capacity()).unwrap().iter().all(|&value| value == expected),
                "{gpu:?}"
            );
        }
    }
}

#[test]
fn a_stream_that_follows_another_sees_its_work() {
    let input: Vec<u32> = (0..4_000_000).collect();
    for gpu in gpus() {
        let (mut first, mut second, mut values) =
            (gpu.stream().unwrap(), gpu.stream().unwrap(), gpu.buffer(0).unwrap());
        first.upload(&mut values, &input).unwrap();
        first.zero(&mut values, 0..3_999_999).unwrap();
        second.run_after(&first.fence().unwrap()).unwrap();
        assert_eq!(second.read(&values, 3_999_998..4_000_000).unwrap(), [0, 3_999_999]);
    }
}

#[test]
fn downloads_are_timed_and_readable_only_after_a_wait() {
    for gpu in gpus() {
        let gpu = gpu.with_timers();
        let (mut stream, mut values, mut readback) =
            (gpu.stream().unwrap(), gpu.buffer(0).unwrap(), Readback::default());
        stream.upload(&mut values, &[1_u16, 2, 3]).unwrap();
        stream.download(&values, 1..3, &mut readback).unwrap();
        assert!(readback.values().is_err());
        stream.sleep_until_done().unwrap();
        assert_eq!(readback.values().unwrap(), [2, 3]);
        let activities: Vec<_> = stream.take_spans().iter().map(|span| span.activity).collect();
        assert_eq!(activities, [Activity::Upload, Activity::Download]);
    }
}

#[test]
fn limits_are_errors() {
    for gpu in gpus() {
        assert!(matches!(gpu.program("broken", "KERNEL(1) f() { double x; }"), Err(Error::Compile { .. })));
        assert!(gpu.program("test", SOURCE).unwrap().kernel("greedy", 64).is_ok() || gpu.info().local_memory < 40_000);
        let small = gpu.clone().with_small_limits();
        assert!(matches!(small.program("test", SOURCE).unwrap().kernel("greedy", 64), Err(Error::KernelTooLarge(_))));

        let mut buffer = gpu.buffer::<u32>(4).unwrap();
        assert!(matches!(buffer.reserve(1 << 45), Err(Error::OutOfMemory { .. })));
        assert_eq!(buffer.capacity(), 4);
        assert!(matches!(gpu.stream().unwrap().read(&buffer, 2..5), Err(Error::Limit(_))));
        assert!(matches!(gpu.with_memory_limit(1000).buffer::<u8>(1001), Err(Error::OutOfMemory { .. })));
    }
}

#[test]
#[ignore = "for .ci/oclgrind, which must report it"]
fn planted_race() {
    let gpu = Gpu::open(Backend::OpenCl, 0).unwrap();
    assert!(gpu.info().name.contains("Oclgrind"), "{gpu:?}");
    let source = "KERNEL(64) race(GLOBAL u32 *values) { values[THREAD / 2] = THREAD; }";
    let kernel = gpu.program("race", source).unwrap().kernel("race", 64).unwrap();
    let (mut stream, values) = (gpu.stream().unwrap(), gpu.buffer::<u32>(32).unwrap());
    // SAFETY: the threads stay inside the buffer.
    unsafe { stream.launch(&kernel, [1, 1, 1], &[&values]) }.unwrap();
    stream.wait().unwrap();
}

#[test]
fn a_mailbox_carries_lists_to_kernels_and_their_answers_back() {
    let source = "KERNEL(64) scale(GLOBAL u8 *mail, u32 factor, u32 values, u32 answers) {
        ((GLOBAL u32 *)(mail + answers))[GLOBAL_THREAD] = mail[factor] * ((GLOBAL u32 *)(mail + values))[GLOBAL_THREAD];
    }";
    for gpu in gpus() {
        let kernel = gpu.program("mailbox", source).unwrap().kernel("scale", 64).unwrap();
        let (mut stream, mut mailbox, mut letter) = (gpu.stream().unwrap(), gpu.mailbox().unwrap(), Letter::default());
        for (factor, count) in [(3_u8, 64), (5, 64_000), (7, 128)] {
            let values = Vec::from_iter(0..count as u32);
            letter.clear();
            let (lists, room) = ([letter.put(&[factor]), letter.put(&values)], letter.leave_room::<u32>(count));
            stream.post(&mut mailbox, &letter).unwrap();
            let (groups, answers) = (kernel.groups_for(count), room.start as u32);
            // SAFETY: each thread has a value, and room for its answer.
            unsafe { stream.launch(&kernel, groups, &[&mailbox, &lists[0], &lists[1], &answers]) }.unwrap();
            let expected = Vec::from_iter(values.iter().map(|value| value * u32::from(factor)));
            assert_eq!(stream.collect(&mut mailbox).unwrap().get::<u32>(room), expected, "{gpu:?}");
        }
    }
}
