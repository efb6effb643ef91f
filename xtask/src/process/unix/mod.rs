//! Process control on Linux, macOS and their kin.

#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod descendants;
#[cfg(target_os = "linux")]
mod landlock;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::job::{End, Fault, Job, Reading};
use descendants::Descendants;

/// Where Linux pipes core dumps to a crash reporter, it ignores a limit of 0, and obeys one of 1.
const NO_CORE_DUMP: u64 = if cfg!(target_os = "linux") { 1 } else { 0 };

pub fn shield_from_ctrl_c(command: &mut Command) {
    command.process_group(0);
}

/// A child with all its descendants, which are killed when this is dropped.
pub struct Tree {
    child: Pid,
    descendants: Descendants,
    /// Known once the child has been reaped.
    used: Option<Reading>,
}

impl Tree {
    pub fn spawn(command: &mut Command, job: &Job) -> io::Result<Self> {
        let descendants = Descendants::watch()?;
        let limits = job.limits;
        #[cfg(target_os = "linux")]
        let mut rules = job.writable().map(landlock::rules).transpose()?;
        let set_limits = move || {
            // A `pkill` by name takes the supervisor too, and the child must not run on.
            #[cfg(target_os = "linux")]
            let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
            #[cfg(target_os = "linux")]
            rules.take().map(landlock::enforce).transpose()?;
            limit(Resource::Core, NO_CORE_DUMP);
            // One byte over, so that the supervisor sees the limit passed.
            limit(Resource::Fsize, limits.file_bytes() + 1);
            if let Some(bytes) = limits.stack_bytes {
                limit(Resource::Stack, bytes);
            }
            Ok(())
        };
        // SAFETY: the closure makes only system calls: it neither allocates nor locks.
        unsafe { command.pre_exec(set_limits) };
        let child = Pid::from_child(&command.process_group(0).spawn()?);
        Ok(Self { child, descendants, used: None })
    }

    /// Gives what blocks until the child has ended, and leaves it to be reaped.
    pub fn waiter(&self) -> io::Result<impl FnOnce() + Send + use<>> {
        let child = self.child;
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        Ok(move || {
            let _ = process::waitid(WaitId::Pid(child), options);
        })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<End>> {
        self.reap(libc::WNOHANG)
    }

    /// Only `wait4` tells what one child used, and rustix does not have it.
    fn reap(&mut self, options: libc::c_int) -> io::Result<Option<End>> {
        let child = self.child.as_raw_nonzero().get();
        let mut status = 0;
        // SAFETY: a `rusage` is plain numbers, so zeros are valid, and both pointers are live.
        let (reaped, used) = unsafe {
            let mut used: libc::rusage = std::mem::zeroed();
            (libc::wait4(child, &mut status, options, &mut used), used)
        };
        if reaped <= 0 {
            return if reaped == 0 { Ok(None) } else { Err(io::Error::last_os_error()) };
        }
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        self.used = Some(Reading {
            cpu_time: time(used.ru_utime) + time(used.ru_stime),
            resident_bytes: used.ru_maxrss as u64 * unit,
            wants_a_core: None,
        });
        let status = ExitStatus::from_raw(status);
        Ok(status.code().map(End::Exited).or(status.signal().map(fault_of).map(End::Crashed)))
    }

    pub fn read(&mut self) -> Reading {
        self.descendants.read()
    }

    /// Kills whatever is left, and returns the child's processor time and its peak memory.
    pub fn stop(mut self) -> Reading {
        self.kill_child();
        self.used.unwrap_or_default()
    }

    fn kill_child(&mut self) {
        if self.used.is_none() {
            self.kill_descendants();
            let _ = process::kill_process(self.child, Signal::KILL);
            let _ = self.reap(0);
        }
    }

    fn kill_descendants(&mut self) {
        for id in self.descendants.ids().into_iter().filter_map(Pid::from_raw) {
            let _ = process::kill_process(id, Signal::KILL);
        }
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.kill_child();
        let _ = process::kill_process_group(self.child, Signal::KILL);
        // This fails once no child is left.
        while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                self.kill_descendants();
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

/// A failure leaves the limit as it was.
fn limit(resource: Resource, value: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(value.min(maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

fn fault_of(signal: i32) -> Fault {
    match signal {
        libc::SIGSEGV | libc::SIGBUS => Fault::BadAddress,
        libc::SIGABRT => Fault::Abort,
        libc::SIGFPE => Fault::Arithmetic,
        libc::SIGILL | libc::SIGTRAP => Fault::BadInstruction,
        other => Fault::Other(other as u32),
    }
}
