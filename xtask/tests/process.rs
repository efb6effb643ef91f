//! How the judge deals with programs that do not behave, on every system.
//!
//! This test binary is those programs too, so it needs no compiler.

mod common;

use std::hint::black_box;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use common::learner::gridjudge;
use common::{Ran, Scratch, run};
use libtest_mimic::{Arguments, Trial};

const GUEST: &str = "--as-guest";

fn main() {
    let arguments: Vec<String> = env::args().collect();
    if let [_, flag, part] = &arguments[..] {
        if flag == GUEST {
            return play(part);
        }
    }
    let mut tests: Vec<(&str, fn())> = vec![
        ("a_loop_is_told_from_a_sleep", a_loop_is_told_from_a_sleep),
        ("floods_and_memory_eaters_are_stopped", floods_and_memory_eaters_are_stopped),
        ("a_crash_is_named", a_crash_is_named),
        ("children_are_charged_and_stopped", children_are_charged_and_stopped),
    ];
    if cfg!(target_os = "linux") {
        tests.push(("ctrl_c_cleans_up", ctrl_c_cleans_up));
        tests.push(("a_busy_core_changes_nothing", a_busy_core_changes_nothing));
    }
    let trial = |(name, test): (&str, fn())| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), tests.into_iter().map(trial).collect()).exit();
}

fn play(part: &str) {
    match part {
        "loop" => loop {
            std::hint::spin_loop();
        },
        "sleep" => thread::sleep(Duration::MAX),
        "flood" => loop {
            println!("{:9999}", 1);
        },
        "eat" => drop(Vec::from_iter((0..4096).map(|_| black_box(vec![1_u8; 1 << 20])))),
        "recurse" => println!("{}", recurse(0)),
        "wait-for-a-loop" => drop(guest("loop").status()),
        "beat" => (0..3000).for_each(|beat| {
            fs::write("heartbeat", beat.to_string()).unwrap();
            thread::sleep(Duration::from_millis(20));
        }),
        "leave-a-child" | "leave-a-child-and-sleep" => {
            let mut child = guest("beat");
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            drop(child.spawn());
            wait_for(Path::new("heartbeat"));
            if part.ends_with("sleep") {
                play("sleep");
            }
        }
        _ => {
            let lab = boj14502::Lab::read(io::stdin()).unwrap();
            let best = boj14502::fast::solve(&lab, 3).unwrap().safe;
            if best == 27 && lab.grid().size().cells() == 49 {
                work_for_a_quarter_of_a_second();
            }
            println!("{}", best + usize::from(part == "wrong" && best == 11));
        }
    }
}

/// By the processor's clock, and so the same on a slow machine.
fn work_for_a_quarter_of_a_second() {
    let nanoseconds = || {
        let counts = fs::read_to_string("/proc/self/schedstat").unwrap();
        counts.split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    while nanoseconds() < 250_000_000 {}
}

/// A process that is stopped when the test ends, however it ends.
struct Stopped(Child);

impl Drop for Stopped {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn recurse(depth: u64) -> u64 {
    let frame = black_box([depth; 512]);
    if black_box(true) { recurse(depth + 1) + frame[7] } else { 0 }
}

fn guest(part: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([GUEST, part]);
    command
}

fn wait_for(path: &Path) {
    let started = Instant::now();
    while !path.exists() {
        assert!(started.elapsed() < Duration::from_secs(60), "{} never came", path.display());
        thread::sleep(Duration::from_millis(5));
    }
}

fn judge(part: &str, flags: &[&str], scratch: &Scratch) -> Command {
    let mut command = gridjudge(&["14502", "--quick"], scratch);
    command.args(flags).arg("--").arg(env::current_exe().unwrap()).args([GUEST, part]);

    command
}

fn rejected(part: &str, flags: &[&str]) -> Ran {
    run(&mut judge(part, flags, &Scratch::new())).exits(1)
}

fn assert_nothing_is_left(scratch: &Scratch) {
    fs::remove_file(scratch.path("heartbeat")).unwrap();
    thread::sleep(Duration::from_millis(500));
    assert!(!scratch.path("heartbeat").exists(), "a child is still running");
    assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
}

fn a_loop_is_told_from_a_sleep() {
    let limit = ["--time-limit", "0.6"];
    assert!(!rejected("loop", &limit).says("Time limit exceeded").stdout.contains("waiting"));
    rejected("sleep", &limit).says("Time limit exceeded").says("It was waiting, not computing");
}

fn floods_and_memory_eaters_are_stopped() {
    rejected("flood", &["--time-limit", "60"]).says("prints without end");
    rejected("eat", &["--memory-limit", "64", "--time-limit", "60"])
        .says("Memory limit exceeded (64 MB)");
}

fn a_crash_is_named() {
    // Rust's runtime turns an overflow into an abort, except on Windows.
    let cause = if cfg!(windows) { "(stack overflow)" } else { "(aborted)" };
    rejected("recurse", &["--memory-limit", "2000", "--time-limit", "60"])
        .says(&format!("Runtime error {cause}"));
}

fn children_are_charged_and_stopped() {
    let report =
        rejected("wait-for-a-loop", &["--time-limit", "0.6"]).says("Time limit exceeded").stdout;
    assert!(!report.contains("waiting"), "{report}");
    let scratch = Scratch::new();
    run(&mut judge("leave-a-child", &["--time-limit", "60"], &scratch))
        .exits(1)
        .says("Wrong answer");
    assert_nothing_is_left(&scratch);
}

fn ctrl_c_cleans_up() {
    let scratch = Scratch::new();
    let mut command = judge("leave-a-child-and-sleep", &["--time-limit", "600"], &scratch);
    let judge = command.stderr(Stdio::piped()).spawn().unwrap();
    wait_for(&scratch.path("heartbeat"));
    run(Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())])).exits(0);
    Ran::from(judge.wait_with_output().unwrap()).exits(1).says("interrupted");
    assert_nothing_is_left(&scratch);
}

fn a_busy_core_changes_nothing() {
    let scratch = Scratch::new();
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let core: String = cores.chars().take_while(char::is_ascii_digit).collect();
    let pinned = |command: Command| {
        let mut pinned = Command::new("taskset");
        pinned.args(["-c", &core]).arg(command.get_program()).args(command.get_args());
        pinned.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        pinned
    };
    // The slow case would take longer than the limit on a sixth of a core.
    let reports = |prepare: &dyn Fn(Command) -> Command| {
        ["right", "wrong"].map(|part| {
            let report = run(&mut prepare(judge(
                part,
                &["--time-limit", "1.2", "--lang", "java"],
                &scratch,
            )))
            .stdout;
            Vec::from_iter(report.lines().filter(|line| !line.starts_with("Worst"))).join("\n")
        })
    };
    let idle = reports(&|command| command);
    let loops: Vec<_> = (0..5).map(|_| Stopped(pinned(guest("loop")).spawn().unwrap())).collect();
    let busy = reports(&pinned);
    drop(loops);
    assert!(idle[0].starts_with("Accepted") && idle[1].starts_with("Wrong answer"), "{idle:#?}");
    assert_eq!(idle, busy);
}
