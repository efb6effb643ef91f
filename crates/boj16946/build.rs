//! Links the C libraries into the binary on GNU/Linux. Loading them at start-up would be a good part
//! of a whole run on a judge-sized map.
//!
//! Cargo cannot turn on `crt-static` for one package. So this offers the linker a stand-in for each
//! shared library that `std` asks for: a script that names the static ones.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const SHARED_LIBRARIES: [&str; 7] = ["gcc_s", "util", "rt", "pthread", "m", "dl", "c"];
const STAND_IN: &str = "GROUP(-l:libutil.a -l:librt.a -l:libpthread.a -l:libm.a -l:libdl.a \
                        -l:libc.a -l:libgcc_eh.a -l:libgcc.a)";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let is_native = variable("HOST") == variable("TARGET") && variable("RUSTC_LINKER").is_empty();
    if !(is_native && variable("TARGET").ends_with("linux-gnu")) {
        return Ok(());
    }
    let folder = PathBuf::from(variable("OUT_DIR"));
    for name in SHARED_LIBRARIES {
        fs::write(folder.join(format!("lib{name}.so")), STAND_IN)?;
    }
    let link_args = [format!("-L{}", folder.display()), "-static".to_owned(), "-no-pie".to_owned()];
    if a_program_works_with(&link_args, &folder)? {
        link_args.iter().for_each(|arg| println!("cargo::rustc-link-arg-bins={arg}"));
    }
    Ok(())
}

/// Not every system has the static libraries, and not every flag of the user's goes with them.
fn a_program_works_with(link_args: &[String], folder: &Path) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() { std::thread::spawn(|| ()).join().unwrap() }")?;
    let built = Command::new(variable("RUSTC"))
        .args([&source, Path::new("-o"), &program])
        .args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'))
        .args(link_args.iter().map(|arg| format!("-Clink-arg={arg}")))
        .output()?;
    Ok(built.status.success()
        && Command::new(program).output().is_ok_and(|run| run.status.success()))
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
