//! The supervisor's descendants, from `/proc`.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rustix::{param, process};

use crate::process::job::Reading;

pub struct Descendants;

impl Descendants {
    pub fn watch() -> io::Result<Self> {
        // From now on, orphans become children of this process.
        process::set_child_subreaper(Some(process::getpid()))?;
        Ok(Self)
    }

    pub fn ids(&mut self) -> Vec<i32> {
        descendants().iter().map(|task| task.id).collect()
    }

    pub fn read(&mut self) -> Reading {
        let all = descendants();
        let ticks: u64 = all.iter().map(|task| task.ticks).sum();
        let pages: u64 = all.iter().map(|task| task.resident_pages).sum();
        let has_a_busy_thread = |process: &Task| {
            tasks_in(Path::new(&format!("/proc/{}/task", process.id))).any(|task| task.is_busy)
        };
        Reading {
            cpu_time: Duration::from_millis(ticks * 1000 / param::clock_ticks_per_second()),
            resident_bytes: pages * param::page_size() as u64,
            wants_a_core: Some(all.iter().any(|task| task.is_busy || has_a_busy_thread(task))),
        }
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

fn descendants() -> Vec<Task> {
    let all: Vec<Task> = tasks_in(Path::new("/proc")).collect();
    let children = |parent: i32| all.iter().filter(move |task| task.parent == parent);
    let mut found: Vec<Task> = children(std::process::id() as i32).copied().collect();
    let mut next = 0;
    while let Some(&Task { id, .. }) = found.get(next) {
        found.extend(children(id));
        next += 1;
    }
    found
}

fn tasks_in(folder: &Path) -> impl Iterator<Item = Task> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The name before the last parenthesis may hold anything. The fields after it are in proc(5).
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        Some(Task {
            id,
            is_busy: matches!(*fields.first()?, "R" | "D"),
            parent: fields.get(1)?.parse().ok()?,
            ticks: fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum(),
            resident_pages: fields.get(21)?.parse().ok()?,
        })
    })
}
