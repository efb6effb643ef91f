//! The workspace's tasks. Run them as `cargo xtask TASK`.

fn main() -> std::process::ExitCode {
    xtask::tasks::main()
}
