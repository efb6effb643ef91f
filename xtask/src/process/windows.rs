//! Process control on Windows, with what the standard library and `taskkill` offer.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use super::job::{End, Usage};

/// What this system cannot measure or limit.
pub const SHORTCOMINGS: Option<&str> = Some(
    "on Windows memory is neither measured nor limited, the stack is enlarged only for C, C++, Rust and Java sources, and children that outlive the program are not stopped",
);

pub fn shield_from_ctrl_c(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// A child with its descendants, which are killed when this is dropped.
pub struct Tree {
    child: Child,
}

impl Tree {
    /// The size of the stack is fixed when a program is linked.
    pub fn spawn(command: &mut Command, _stack_bytes: Option<u64>) -> io::Result<Self> {
        Ok(Self { child: command.spawn()? })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<End>> {
        Ok(self.child.try_wait()?.map(|status| End::Exited(status.code().unwrap_or(-1))))
    }

    pub fn resident_bytes(&self) -> u64 {
        0
    }

    pub fn stop(self) -> Usage {
        Usage::default()
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if !matches!(self.child.try_wait(), Ok(Some(_))) {
            let id = self.child.id().to_string();
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output();
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
