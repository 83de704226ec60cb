//! The `pgnkit` program.

/// pest allocates a dozen times for each parse.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pgnkit::cli::main(pgnkit::FORMATS)
}
