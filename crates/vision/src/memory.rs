//! Asking for memory ahead of work that would end the process if it ran out.

/// Whether the process can get `bytes` more of memory at present.
pub fn can_allocate(bytes: usize) -> bool {
    // Memory that is reserved and never touched costs no time.
    let mut trial = Vec::<u8>::new();
    let is_available = trial.try_reserve_exact(bytes).is_ok();
    // The compiler would otherwise remove the allocation, and take it to succeed.
    std::hint::black_box(&trial);
    is_available
}
