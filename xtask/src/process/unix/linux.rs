//! The supervisor's descendants, from `/proc`.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rustix::{param, process};

use crate::process::job::Reading;

pub struct Descendants {
    /// The other processes, as of the last reading. None can become a descendant, so they are not
    /// read again, which would cost a short run as much as the run itself.
    strangers: HashSet<i32>,
}

impl Descendants {
    pub fn watch() -> io::Result<Self> {
        // From now on, orphans become children of this process.
        process::set_child_subreaper(Some(process::getpid()))?;
        Ok(Self { strangers: HashSet::new() })
    }

    /// These are to be killed, so every process is looked at.
    pub fn ids(&mut self) -> Vec<i32> {
        self.strangers.clear();
        self.find().iter().map(|task| task.id).collect()
    }

    pub fn read(&mut self) -> Reading {
        let all = self.find();
        let ticks: u64 = all.iter().map(|task| task.ticks).sum();
        let pages: u64 = all.iter().map(|task| task.resident_pages).sum();
        Reading {
            cpu_time: Duration::from_millis(ticks * 1000 / param::clock_ticks_per_second()),
            resident_bytes: pages * param::page_size() as u64,
            wants_a_core: Some(all.iter().any(|task| task.is_busy || has_a_busy_thread(task))),
        }
    }

    fn find(&mut self) -> Vec<Task> {
        let folder = Path::new("/proc");
        let mut listed: HashSet<i32> = ids_in(folder).collect();
        let new = listed.difference(&self.strangers);
        let tasks = Vec::from_iter(new.filter_map(|&id| Task::read(folder, id)));
        let children = |parent: i32| tasks.iter().filter(move |task| task.parent == parent);

        let mut found: Vec<Task> = children(std::process::id() as i32).copied().collect();
        let mut next = 0;
        while let Some(&Task { id, .. }) = found.get(next) {
            found.extend(children(id));
            listed.remove(&id);
            next += 1;
        }
        self.strangers = listed;
        found
    }
}

/// A process or a thread.
#[derive(Clone, Copy)]
struct Task {
    id: i32,
    parent: i32,
    /// It is running, or waiting for a core or a disk.
    is_busy: bool,
    /// Its processor time, with that of the children that it has reaped.
    ticks: u64,
    resident_pages: u64,
}

impl Task {
    fn read(folder: &Path, id: i32) -> Option<Self> {
        let stat = fs::read(folder.join(format!("{id}/stat"))).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The name before the last parenthesis may hold anything. The fields after it are in proc(5).
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_ascii_whitespace().collect();
        Some(Self {
            id,
            is_busy: matches!(*fields.first()?, "R" | "D"),
            parent: fields.get(1)?.parse().ok()?,
            ticks: fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum(),
            resident_pages: fields.get(21)?.parse().ok()?,
        })
    }
}

fn has_a_busy_thread(process: &Task) -> bool {
    let folder = format!("/proc/{}/task", process.id);
    let folder = Path::new(&folder);
    ids_in(folder).filter_map(|id| Task::read(folder, id)).any(|thread| thread.is_busy)
}

fn ids_in(folder: &Path) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}
