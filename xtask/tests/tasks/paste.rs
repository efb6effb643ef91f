//! Pasting a grid into a terminal, through a pseudo-terminal.
#![cfg(unix)]

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{ffi, thread};

use crate::common::{Ran, binary};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes};

/// Pastes `text`, and never sends an end of file. Returns what the solver did, and what the shell
/// would read after it.
fn paste(problem: &str, flags: &[&str], text: &str) -> (Ran, String) {
    let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
    let name = pty::ptsname(&keyboard, Vec::new()).unwrap();
    let terminal = rustix::fs::open(
        ffi::OsStr::from_bytes(name.as_bytes()),
        OFlags::RDWR | OFlags::NOCTTY,
        Mode::empty(),
    );
    let (mut keyboard, mut terminal) = (File::from(keyboard), File::from(terminal.unwrap()));

    let mut solver = Command::new(binary(problem));
    solver
        .args(flags)
        .stdin(terminal.try_clone().unwrap())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = solver.spawn().unwrap();
    keyboard.write_all(text.as_bytes()).unwrap();
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if started.elapsed() > Duration::from_secs(60) {
            child.kill().unwrap();
        }
        thread::sleep(Duration::from_millis(10));
    }

    assert!(termios::tcgetattr(&terminal).unwrap().local_modes.contains(LocalModes::ICANON));
    keyboard.write_all(b"next\n").unwrap();
    let mut line = [0; 100];
    let length = terminal.read(&mut line).unwrap();
    (
        child.wait_with_output().unwrap().into(),
        String::from_utf8_lossy(&line[..length]).into_owned(),
    )
}

#[test]
fn the_answer_comes_with_the_last_row() {
    for (problem, text, answer) in
        [("boj16946", "1 3\r010\r", "030\n"), ("boj14502", "1 5\n2 0 0 0 0\n", "1\n")]
    {
        let (ran, next) = paste(problem, &[], text);
        assert_eq!((&*ran.exits(0).says("waiting for input").stdout, &*next), (answer, "next\n"));
    }
}

#[test]
fn the_rest_of_a_paste_never_reaches_the_shell() {
    let (ran, next) = paste("boj16946", &[], "1 3\n010\nOutput:\n030\nno line end");
    assert_eq!(
        (&*ran.exits(0).says("ignored the text from line 3").stdout, &*next),
        ("030\n", "next\n")
    );
    let (ran, next) = paste("boj16946", &[], "2 3\n0x0\n010\nmore\n");
    assert_eq!((&*ran.exits(1).says("<stdin>:2:2").stdout, &*next), ("", "next\n"));
    let (ran, next) = paste("boj16946", &[], "010\n1 3\n010\n");
    assert_eq!(
        (&*ran.exits(1).says("a whole case starts at line 2").stdout, &*next),
        ("", "next\n")
    );
}

#[test]
fn all_waits_for_ctrl_d() {
    let (ran, _) = paste("boj16946", &["--all"], "1 1\n1\n1 2\n10\n\x04");
    assert_eq!(ran.exits(0).says("Ctrl-D").stdout, "1\n\n20\n");
}
