//! After the verdict: evidence from the program itself, which works for any mistake.

pub mod crash;
pub mod estimate;
pub mod methods;
pub mod monitor;
pub mod patterns;
pub mod profile;
