//! The judge carries the fixtures inside it, so it is built again when one is added.

fn main() {
    println!("cargo::rerun-if-changed=../fixtures");
}
