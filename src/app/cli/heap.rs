//! Tuning glibc's allocator for a short run.

use std::ffi::c_int;

/// glibc grows a thread's heap a few pages at a time, which costs one kit some 280 system calls.
#[allow(unsafe_code, reason = "the standard library has no way to ask for this")]
pub(super) fn grow_in_large_steps() {
    const M_TOP_PAD: c_int = -2;
    unsafe extern "C" {
        fn mallopt(setting: c_int, value: c_int) -> c_int;
    }
    // SAFETY: The call takes no pointers, and only changes how much is reserved ahead of need.
    unsafe { mallopt(M_TOP_PAD, 4 << 20) };
}
