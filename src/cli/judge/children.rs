//! Starts processes so that they can be ended with everything that they start in turn.
//!
//! On Unix each runs in a process group of its own. On Linux, descendants that leave the group are adopted by this
//! process and ended too. Elsewhere only the process itself is ended.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Children {
    /// The processes that are running by right: the commands under way, and any child that was there before them.
    spared: Mutex<Vec<u32>>,
}

/// A running command. Dropping it ends the command and its descendants.
pub struct Running<'a> {
    pub child: Child,
    children: &'a Children,
}

impl Children {
    pub fn new() -> Self {
        Self { spared: Mutex::new(strays::start_adopting()) }
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Running<'_>> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // Holding the lock keeps another thread from taking the new process for a stray.
        let mut spared = self.spared();
        let child = command.spawn()?;
        spared.push(child.id());
        Ok(Running { child, children: self })
    }

    fn spared(&self) -> MutexGuard<'_, Vec<u32>> {
        self.spared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            // It fails when nothing is left in the group, which is the usual case.
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
        let mut spared = self.children.spared();
        spared.retain(|&id| id != self.child.id());
        strays::end_all(&spared);
    }
}

#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use rustix::process::{Pid, Signal, WaitOptions, getpgid, getpid, kill_process, set_child_subreaper, waitpid};

    /// Makes orphaned descendants children of this process. Gives the children that it already has.
    pub fn start_adopting() -> Vec<u32> {
        let _ = set_child_subreaper(Some(getpid()));
        children().into_iter().map(number).collect()
    }

    /// Ends every child that is neither spared nor in the group of one that is.
    pub fn end_all(spared: &[u32]) {
        let is_spared = |pid: Pid| spared.contains(&number(pid));
        let is_stray = |&pid: &Pid| !is_spared(pid) && !getpgid(Some(pid)).is_ok_and(is_spared);
        let end = |&pid: &Pid| {
            kill_process(pid, Signal::KILL).and_then(|()| waitpid(Some(pid), WaitOptions::empty())).is_ok()
        };
        // Ending one orphans its own children, which are adopted in turn.
        while children().into_iter().filter(is_stray).filter(end).count() > 0 {}
    }

    /// The kernel gives orphans to the main thread, whose id is the process's.
    fn children() -> Vec<Pid> {
        let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id())).unwrap_or_default();
        list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }

    fn number(pid: Pid) -> u32 {
        pid.as_raw_nonzero().get().unsigned_abs()
    }
}

#[cfg(not(target_os = "linux"))]
mod strays {
    pub fn start_adopting() -> Vec<u32> {
        Vec::new()
    }

    pub fn end_all(_spared: &[u32]) {}
}
