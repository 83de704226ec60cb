//! The `pgnkit` program.

/// pest allocates a dozen times for each parse.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pgnkit::cli::main(pgnkit::FORMATS)
}

/// Before `main`, Rust points a closed standard output at `/dev/null`, where the games would be
/// lost in silence. This runs earlier still, and takes its place with a file that refuses writes.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only a link section runs code before `main`")]
#[unsafe(link_section = ".init_array")]
#[used]
static KEEP_CLOSED_OUTPUT_UNWRITABLE: extern "C" fn() = {
    extern "C" fn fill_closed_descriptors() {
        use std::{fs::File, mem, os::fd::AsRawFd};

        while let Ok(read_only) = File::open("/dev/null")
            && read_only.as_raw_fd() <= 1
        {
            mem::forget(read_only);
        }
    }
    fill_closed_descriptors
};
