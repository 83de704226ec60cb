//! The `pgnkit` program.

fn main() -> std::process::ExitCode {
    pgnkit::cli::main(pgnkit::FORMATS)
}
