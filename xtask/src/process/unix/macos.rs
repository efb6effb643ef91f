//! The supervisor's descendants, where there is no `/proc`. An orphan is no longer among them, so
//! one that has also left its process group is not stopped.

use std::io;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::process::job::Reading;

pub struct Descendants(System);

impl Descendants {
    pub fn watch() -> io::Result<Self> {
        Ok(Self(System::new()))
    }

    pub fn ids(&mut self) -> Vec<i32> {
        self.now().iter().map(|process| process.pid().as_u32() as i32).collect()
    }

    pub fn read(&mut self) -> Reading {
        let all = self.now();
        let milliseconds = all.iter().map(|process| process.accumulated_cpu_time()).sum();
        Reading {
            cpu_time: Duration::from_millis(milliseconds),
            resident_bytes: all.iter().map(|process| process.memory()).sum(),
            wants_a_core: None,
        }
    }

    fn now(&mut self) -> Vec<&Process> {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.0.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = self.0.processes();
        let children = |id: Pid| all.values().filter(move |process| process.parent() == Some(id));
        let mut found: Vec<&Process> = children(Pid::from_u32(std::process::id())).collect();
        let mut next = 0;
        while let Some(process) = found.get(next) {
            found.extend(children(process.pid()));
            next += 1;
        }
        found
    }
}
