//! The `coinop` program.

fn main() -> std::process::ExitCode {
    coinop::run(coinop::CATALOGUE)
}
