//! Process control on Linux, macOS and their kin.

#![allow(unsafe_code)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{fs, io, ptr, thread};

use libc::pid_t;

use super::job::{End, Usage};

/// What this system cannot measure or limit.
pub const SHORTCOMINGS: Option<&str> = if cfg!(target_os = "linux") {
    None
} else {
    Some(
        "on this system memory is checked only when a run ends, the stack may be smaller than 512 MB, and children that leave the process group are not stopped",
    )
};

pub fn shield_from_ctrl_c(command: &mut Command) {
    command.process_group(0);
}

/// A child with all its descendants, which are killed when this is dropped.
pub struct Tree {
    child: pid_t,
    /// Known once the child has been reaped.
    usage: Option<Usage>,
}

impl Tree {
    pub fn spawn(command: &mut Command, stack_bytes: Option<u64>) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        // SAFETY: it takes no pointer. From now on, orphans become children of this process.
        unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1)
        };
        let set_limits = move || {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: the pointers are to a live `rlimit`. A failure leaves the limit as it was.
            unsafe {
                libc::setrlimit(libc::RLIMIT_CORE, &limit);
                if let (Some(bytes), 0) =
                    (stack_bytes, libc::getrlimit(libc::RLIMIT_STACK, &mut limit))
                {
                    limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
                    libc::setrlimit(libc::RLIMIT_STACK, &limit);
                }
            }
            Ok(())
        };
        // SAFETY: the closure makes only system calls: it neither allocates nor locks.
        unsafe { command.pre_exec(set_limits) };
        Ok(Self { child: command.process_group(0).spawn()?.id() as pid_t, usage: None })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<End>> {
        self.reap(libc::WNOHANG)
    }

    fn reap(&mut self, options: libc::c_int) -> io::Result<Option<End>> {
        let mut status = 0;
        // SAFETY: a `rusage` is plain numbers, so zeros are valid, and both pointers are live.
        let (reaped, used) = unsafe {
            let mut used: libc::rusage = std::mem::zeroed();
            (libc::wait4(self.child, &mut status, options, &mut used), used)
        };
        if reaped <= 0 {
            return if reaped == 0 { Ok(None) } else { Err(io::Error::last_os_error()) };
        }
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        self.usage = Some(Usage {
            cpu_time: Some(time(used.ru_utime) + time(used.ru_stime)),
            peak_bytes: Some(used.ru_maxrss as u64 * unit),
            ..Usage::default()
        });
        let status = ExitStatus::from_raw(status);
        Ok(status.code().map(End::Exited).or(status.signal().map(End::Signalled)))
    }

    /// The memory that the tree holds now, or 0 where there is no `/proc`.
    pub fn resident_bytes(&self) -> u64 {
        // SAFETY: it takes no pointer.
        let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
        descendants().iter().map(|process| process.resident_pages * page_bytes).sum()
    }

    /// Kills whatever is left, and returns what the child used, but for the wall time.
    pub fn stop(mut self) -> Usage {
        self.kill_child();
        self.usage.unwrap_or_default()
    }

    fn kill_child(&mut self) {
        if self.usage.is_none() {
            kill(self.child);
            let _ = self.reap(0);
        }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        kill(-self.child);
        self.kill_child();
        // SAFETY: a null pointer asks for no status. It fails once no child is left.
        while let reaped @ 0.. = unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) } {
            if reaped == 0 {
                descendants().iter().for_each(|process| kill(process.id));
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

fn kill(process_or_group: pid_t) {
    // SAFETY: it takes no pointer, and is given only descendants of this process.
    unsafe { libc::kill(process_or_group, libc::SIGKILL) };
}

#[derive(Clone, Copy)]
struct Process {
    id: pid_t,
    parent: pid_t,
    resident_pages: u64,
}

fn descendants() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all: Vec<Process> =
        entries.filter_map(|entry| describe(entry.file_name().to_str()?.parse().ok()?)).collect();
    let children = |parent: pid_t| all.iter().filter(move |process| process.parent == parent);
    let mut found: Vec<Process> = children(std::process::id() as pid_t).copied().collect();
    let mut next = 0;
    while let Some(&Process { id, .. }) = found.get(next) {
        found.extend(children(id));
        next += 1;
    }
    found
}

fn describe(id: pid_t) -> Option<Process> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name before the last parenthesis may hold anything. The fields after it are in proc(5).
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    Some(Process {
        id,
        parent: fields.get(1)?.parse().ok()?,
        resident_pages: fields.get(21)?.parse().ok()?,
    })
}
