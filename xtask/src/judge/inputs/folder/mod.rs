//! The cases of a problem's folder: those that it gives, and those that are drawn from its validator.
//! Whatever cannot be made is a gap, which the report names.

mod answers;
mod complaint;
mod drawn;
mod given;
mod hardness;
mod own;
mod pasted;
mod suite;
mod validation;
mod variations;
mod vetting;

pub use suite::FolderInputs;
