//! Other compilers and runtimes than BOJ's, and broken ones. Scripts stand in for what Linux lacks.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::common::folder::Folder;
use crate::common::learner::{Learner, gridjudge, learner};
use crate::common::{Ran, Scratch, run};

const CLANG: &str = "clang++ -stdlib=libc++";

/// Judges with a script in the place of `tool`. In it, `real` runs the tool itself.
fn with_script(tool: &str, script: &str, program: &Learner) -> Ran {
    let (scratch, path) = (Scratch::new(), std::env::var("PATH").unwrap());
    let text = format!("#!/bin/sh\nreal() {{ PATH='{path}' exec {tool} \"$@\"; }}\n{script}\n");
    scratch.write("script", text);
    // A file that this process has open for writing could not be run, so another makes the copy.
    run(Command::new("install").args(["-m", "755", "script", tool]).current_dir(scratch.path("")))
        .exits(0);
    scratch.write(&program.file, &program.source);
    let mut judge = gridjudge(&[&program.problem, &program.file], &scratch);
    run(judge.env("PATH", format!("{}:{path}", scratch.path("").display())).env("CC", "cc"))
}

#[test]
fn a_broken_compiler_is_not_the_learners_mistake() {
    let stub = "echo 'Unable to locate a Java Runtime.' >&2; exit 1";
    let ran = with_script("javac", stub, &learner("boj14502/Main.java")).exits(1);
    assert_eq!(
        ran.says("cannot build even a trivial program")
            .says("Install JDK")
            .says("Unable to locate")
            .stdout,
        ""
    );
}

#[test]
fn sanitizers_that_do_not_work_are_reported_once() {
    let hangs = r"printf '#!/bin/sh\nsleep 60' > Main; chmod +x Main; exit";
    for failure in ["exit 1", hangs] {
        let script = format!("case \"$*\" in *-fsanitize*) {failure};; esac\nreal \"$@\"");
        let report = with_script("cc", &script, &learner("rises/correct.c")).exits(0).stdout;
        assert_eq!(report.matches("sanitizers are missing or did not work").count(), 1, "{report}");
    }
}

#[test]
fn the_sanitizers_are_not_blamed_for_a_source_that_fails_under_them() {
    let refuses = "#if defined(__SANITIZE_ADDRESS__)\n#error\n#endif\n#include <stdio.h>";
    let hangs =
        "#if defined(__SANITIZE_ADDRESS__)\nfor (volatile int turn;; turn = 0);\n#endif\nreturn 0;";
    for [right, odd] in [["#include <stdio.h>", refuses], ["return 0;", hangs]] {
        learner("rises/correct.c").with(right, odd).gets("accepted", &[]);
    }
}

#[test]
#[ignore = "needs clang with libc++, which like macOS has no bits/stdc++.h"]
fn clang_takes_what_bojs_gcc_takes_or_says_that_it_differs() {
    let program = learner("boj14502/recursion.cpp").quick().env("CXX", CLANG);
    let narrows =
        "static_assert(_LIBCPP_VERSION);\n    vector<int> sizes{board.size()};\n    int cnt = 0;";
    let with_regex = format!("static_assert(sizeof(regex));\n{narrows}");
    program.clone().with("int cnt = 0;", &with_regex).gets("accepted", &[]);
    let of_any_length =
        program.clone().with("int cnt = 0;", "bool seen[N][M] = {false};\n    int cnt = 0;");
    let ran = of_any_length
        .run(&[], &Scratch::new())
        .exits(1)
        .says("clang, which differs from BOJ's GCC");
    assert_eq!(ran.stdout, "");
    program
        .with("int cnt = 0;", "int cnt = 0")
        .gets("compile-error", &["expected ';'", "this compiler is clang"]);

    // Later compilers refuse an undeclared function unless they are told otherwise.
    let old_c = learner("rises/correct.c").with("#include <stdio.h>", "").quick();
    old_c.env("CC", "clang -Werror=implicit-function-declaration").gets("accepted", &[]);
}

#[test]
#[ignore = "needs clang with its sanitizers"]
fn clangs_warnings_and_traps_are_understood() {
    let program = learner("rises/correct.c").env("CC", "clang").flags(&["--search-time", "0.001"]);
    let judgement = program.clone().with("\"%d\\n\", best", "\"%d %d\\n\", best").judge();
    assert!(judgement.says("[-Wformat-insufficient-args]"), "{judgement:#?}");
    // On Apple silicon, a failed check of libc++ ends in this signal.
    let traps = program
        .with("    return 0;", "    raise(SIGTRAP);")
        .with("<stdio.h>", "<stdio.h>\n#include <signal.h>");
    assert_eq!(traps.judge().lines, [traps.line("raise(")]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_jdk_without_release_11_is_searched_too() {
    let as_jdk_8 = "case \"$*\" in *--release*) echo 'javac: invalid flag: --release' >&2; exit 2;; esac\nreal --release 8 \"$@\"";
    let program = learner("rises/Main.java").with("at < numbers", "at <= numbers");
    let report = with_script("javac", as_jdk_8, &program).exits(1).says("it passes all").stdout;
    assert!(!report.contains("Java 11"), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn korean_in_a_compilers_message_stays_readable() {
    let program = learner("boj14502/Main.java").with("println(best)", "println(최댓값)");
    let in_cp949 = "-Dfile.encoding=EUC-KR -Dsun.stderr.encoding=EUC-KR -Dstderr.encoding=EUC-KR";
    program.env("JAVA_TOOL_OPTIONS", in_cp949).gets("compile-error", &["variable 최댓값"]);
}

#[test]
#[ignore = "needs node"]
fn node_reads_standard_input_by_every_spelling() {
    let scratch = Scratch::new();
    scratch.write("echo/a.in", "7");
    scratch.write("echo/a.out", "7");
    for path in [
        "0",
        "'/dev/stdin'",
        "'./dev/stdin'",
        "'dev/stdin'",
        "process.platform === 'linux' ? '/dev/stdin' : 'a.txt'",
    ] {
        scratch.write("a.js", format!("console.log(String(require('fs').readFileSync({path})));"));
        run(&mut gridjudge(&["echo", "a.js", "--quick"], &scratch)).exits(0);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_that_only_points_to_the_store_is_passed_over() {
    let scratch = Scratch::new();
    scratch.write("a.py", "print(9)");
    for alias in ["bin/python3", "bin/python"] {
        scratch.write(alias, "#!/bin/sh\necho 'Python was not found' >&2\nexit 49");
        fs::set_permissions(scratch.path(alias), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut judge = gridjudge(&["14502", "a.py", "--quick"], &scratch);
    judge.env("PATH", scratch.path("bin"));
    assert_eq!(run(&mut judge).exits(1).says("cannot find the program python3").stdout, "");

    let real = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    symlink(real.stdout.trim(), scratch.path("bin/py")).unwrap();
    run(&mut judge).exits(1).says("Wrong answer");
}

#[test]
#[ignore = "needs g++"]
fn an_old_gcc_is_named_and_the_learner_is_not_blamed() {
    let as_gcc_6 = "case \"$*\" in *-dM*) echo '#define __GNUC__ 6'; exit;; esac\nreal \"$@\" -std=gnu++14 -pedantic-errors";
    let modern =
        learner("boj14502/main.cpp").with("int main(", "inline int later = 17;\nint main(");
    let ran = with_script("g++", as_gcc_6, &modern).exits(1).says("g++ 6 is far older");
    assert_eq!(ran.says("Install g++").stdout, "");
}

#[test]
fn a_solution_that_does_not_build_here_gives_way_to_the_next() {
    let folder = Folder::copy_of("rises");
    folder.write("correct-a.c", "#include <only/on/linux.h>\n");
    folder.write("equal.c", learner("rises/correct.c").with("] > n", "] >= n").source);
    assert!(folder.judge("equal.c", &["--quick"]).is("wrong-answer"));
    folder
        .run("equal.c", &["--correct", "rises/correct-a.c"])
        .exits(1)
        .says("correct-a.c does not build");
}

#[test]
fn a_link_that_git_has_checked_out_as_text_is_followed() {
    let folder = Folder::copy_of("rises");
    folder.scratch.write("other/generator.c", folder.read("generator.c"));
    folder.write("generator.c", "../other/generator.c");
    folder.scratch.write("other/2", "../rises");
    let ran = run(&mut gridjudge(&["other/2", "rises/correct.c", "--quick"], &folder.scratch));
    assert!(!ran.exits(0).says("No failure on").stdout.contains("only fixed"));
}

#[test]
#[ignore = "needs pypy3"]
fn a_source_below_a_folder_for_pypy_runs_under_it() {
    let scratch = Scratch::new();
    scratch.write("PyPy3/a.py", "import sys\nprint(sys.implementation.name)");
    scratch.write("a.in", "");
    run(&mut gridjudge(&["PyPy3/a.py", "--run", "a.in"], &scratch)).exits(0).says("\npypy\n");
}
