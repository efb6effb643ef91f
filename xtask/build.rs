//! The judge carries the fixtures inside it, so it is built again when one is added.

fn main() {
    println!("cargo::rerun-if-changed=../fixtures");
    // The benchmark builds for this target by name.
    println!("cargo::rustc-env=TARGET={}", std::env::var("TARGET").expect("cargo sets it"));
}
