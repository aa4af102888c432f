//! The `twinwell` program.

fn main() -> std::process::ExitCode {
    twinwell::run()
}
