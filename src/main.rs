fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    grow_the_heap_in_large_steps();
    yutkit::run(std::env::args_os())
}

/// glibc grows a thread's heap a few pages at a time, and those system calls show in a run as short as one kit.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn grow_the_heap_in_large_steps() {
    for (setting, megabytes) in [(libc::M_TOP_PAD, 2), (libc::M_MMAP_THRESHOLD, 4), (libc::M_TRIM_THRESHOLD, 64)] {
        // SAFETY: it takes two integers, and no other thread has started.
        unsafe { libc::mallopt(setting, megabytes << 20) };
    }
}
