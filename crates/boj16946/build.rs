//! Links the unwinder into the binary on GNU/Linux. Loading it as a shared library costs a
//! twentieth of a whole run on a judge-sized map.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    let is_native = env::var("HOST").is_ok_and(|host| host == target);
    let uses_cc = env::var_os("RUSTC_LINKER").is_none();
    if !(target.ends_with("linux-gnu") && is_native && uses_cc) {
        return;
    }
    let Ok(found) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output() else {
        return;
    };
    if Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_file() {
        let flags = "-Wl,--push-state,--whole-archive,-l:libgcc_eh.a,--pop-state";
        println!("cargo::rustc-link-arg-bins={flags}");
    }
}
