//! The `ninekey` program.

fn main() -> std::process::ExitCode {
    ninekey::run()
}
