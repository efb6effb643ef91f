//! Process control on Windows. A job object holds a child's descendants, and kills them with it.

#![allow(unsafe_code)]

use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading as threads;

use super::job::{End, Fault, Job, Reading};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library keeps the main thread's handle to itself, so `ResumeThread` will not do.
    fn NtResumeProcess(process: HANDLE) -> status::NTSTATUS;
}

pub fn shield_from_ctrl_c(command: &mut Command) {
    command.creation_flags(threads::CREATE_NEW_PROCESS_GROUP);
}

/// A child with all its descendants, which are killed when this is dropped.
pub struct Tree {
    child: Child,
    job: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
#[derive(Default)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Tree {
    /// The size of the stack is fixed when a program is linked.
    pub fn spawn(command: &mut Command, _: &Job) -> io::Result<Self> {
        // SAFETY: null asks for the defaults, and the new handle has no other owner.
        let job = unsafe { owned(jobs::CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: it takes no pointer. Children inherit the mode, so that a crash opens no dialog.
        unsafe { SetErrorMode(SEM_NOGPFAULTERRORBOX) };
        // It starts suspended, so that it has no children before it is in the job.
        let tree = Self { child: command.creation_flags(threads::CREATE_SUSPENDED).spawn()?, job };
        let job = tree.job.as_raw_handle();
        let child = tree.child.as_raw_handle();
        let class = jobs::JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        // SAFETY: both handles are open, and `limits` is the structure that the class asks for.
        let is_running = unsafe {
            jobs::SetInformationJobObject(job, class, (&raw const limits).cast(), size) != 0
                && jobs::AssignProcessToJobObject(job, child) != 0
                && NtResumeProcess(child) >= 0
        };
        if is_running { Ok(tree) } else { Err(io::Error::last_os_error()) }
    }

    /// Gives what blocks until the child has ended.
    pub fn waiter(&self) -> io::Result<impl FnOnce() + Send + use<>> {
        let child = self.child.as_handle().try_clone_to_owned()?;
        Ok(move || {
            // SAFETY: the handle is open.
            unsafe { threads::WaitForSingleObject(child.as_raw_handle(), threads::INFINITE) };
        })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<End>> {
        Ok(self.child.try_wait()?.map(|status| end_of(status.code().unwrap_or(-1))))
    }

    pub fn read(&mut self) -> Reading {
        let members: Members = self.query(jobs::JobObjectBasicProcessIdList);
        let ids = members.ids.iter().take(members.listed as usize).map(|&id| id as u32);
        let peak_of = |id: u32| {
            let access = threads::PROCESS_QUERY_LIMITED_INFORMATION | threads::PROCESS_VM_READ;
            // SAFETY: it takes no pointer, and the new handle has no other owner.
            unsafe { owned(threads::OpenProcess(access, 0, id)) }
                .map_or(0, |process| peak_bytes(&process))
        };
        let resident_bytes = ids.map(peak_of).sum();
        Reading { cpu_time: self.account(), resident_bytes, wants_a_core: None }
    }

    /// Kills whatever is left, and returns the processor time and the child's peak memory.
    pub fn stop(self) -> Reading {
        Reading {
            cpu_time: self.account(),
            resident_bytes: peak_bytes(&self.child),
            wants_a_core: None,
        }
    }

    /// The processor time of all in the job, living or not.
    fn account(&self) -> Duration {
        let account: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(jobs::JobObjectBasicAccountingInformation);
        Duration::from_nanos((account.TotalUserTime + account.TotalKernelTime) as u64 * 100)
    }

    /// What a failed query leaves is all zeros.
    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let job = self.job.as_raw_handle();
        let mut facts = T::default();
        let place = (&raw mut facts).cast();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, and at most `size` bytes of plain numbers are written.
        unsafe { jobs::QueryInformationJobObject(job, class, place, size, ptr::null_mut()) };
        facts
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// # Safety
///
/// `handle` is null, or open and owned by nothing else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller promises it.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}

fn peak_bytes(process: &impl AsRawHandle) -> u64 {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the handle is open and the pointer is live. A failure leaves zeros.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory.PeakWorkingSetSize as u64
}

/// A crash shows as an exit status from `0xC0000000` up.
fn end_of(code: i32) -> End {
    End::Crashed(match code {
        status::STATUS_ACCESS_VIOLATION => Fault::BadAddress,
        status::STATUS_STACK_OVERFLOW => Fault::StackOverflow,
        status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_INTEGER_OVERFLOW => {
            Fault::Arithmetic
        }
        status::STATUS_ILLEGAL_INSTRUCTION => Fault::BadInstruction,
        // This is what `abort` raises, in spite of its name.
        status::STATUS_STACK_BUFFER_OVERRUN => Fault::Abort,
        _ if code as u32 >> 16 == 0xC000 => Fault::Other(code as u32),
        _ => return End::Exited(code),
    })
}
