//! What the scripts run. As a binary, it would make `cargo install --git` ask for a package.

fn main() -> std::process::ExitCode {
    puzzle_tools::main()
}
