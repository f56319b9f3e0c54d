//! The `gridrules` command.

mod cli;
mod view;

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    share_one_heap_if_confined();
    cli::main()
}

/// glibc sets 64 MiB of address space aside for each thread, even one that only keeps time, and `ulimit -v` counts it.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn share_one_heap_if_confined() {
    use std::ffi::c_int;
    const M_ARENA_MAX: c_int = -8;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
    }
    if rustix::process::getrlimit(rustix::process::Resource::As).current.is_some() {
        mallopt(M_ARENA_MAX, 1);
    }
}
