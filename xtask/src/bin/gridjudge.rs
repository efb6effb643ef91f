//! The judge on its own: it needs no clone and no cargo.

fn main() -> std::process::ExitCode {
    xtask::gridjudge::main()
}
