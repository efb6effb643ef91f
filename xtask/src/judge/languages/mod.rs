//! Building and running a source: one entry for each language, with BOJ's allowances.

mod all;
mod build;
mod c_family;
mod compile;
mod context;
pub mod driver;
mod fingerprint;
#[cfg(test)]
mod harm_tests;
mod idioms;
pub mod instrument;
mod java;
mod javascript;
mod kotlin;
mod language;
mod library;
mod monitor;
mod names;
mod native;
mod python;
mod recording;
mod rust;
mod schema;
mod screener;
mod steps;
mod tools;
mod traceback;

pub use all::{ALL, UNKNOWN, named, of_interpreter, of_source};
pub use build::{Builder, CompileError, Extras, Program};
pub use context::{File, Purpose, STACK_MEGABYTES};
pub use fingerprint::tools_key;
pub use idioms::{Idioms, Overhaul, Rewrite, Widening};
pub use language::{Language, Pace};
pub use monitor::{Monitor, Sample, Work};
pub use python::cpython;
pub use recording::{Declared, Recording, Storage};
pub use screener::{MILLIS, MutantBatch, OUT_OF_TIME};
