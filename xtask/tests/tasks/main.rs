//! The tasks of `cargo xtask`, and the solvers as commands. One binary compiles sooner than many.

#[path = "../common/mod.rs"]
mod common;

mod binaries;
mod bundle;
mod code_map;
mod fixtures;
mod generate;
mod large_labs;
mod messages;
mod paste;
mod scaffold;
mod steps;
mod verify;
