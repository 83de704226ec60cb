//! Starts an engine so that it ends, with whatever a script around it has started, when its warden
//! is dropped, and even if this process is killed.

use std::{
    io,
    process::{Child, Command},
};

/// A shell that leads the engine's process group, and kills the group when its input ends.
#[cfg(unix)]
pub(super) struct Warden(Child);

#[cfg(unix)]
impl Warden {
    pub(super) fn spawn(engine: &mut Command) -> io::Result<(Child, Option<Warden>)> {
        use std::{os::unix::process::CommandExt, process::Stdio};

        let shell = Command::new("/bin/sh")
            .args(["-c", "read -r _; kill -KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let warden = shell.ok().map(Warden);
        if let Some(Warden(shell)) = &warden {
            engine.process_group(shell.id().cast_signed());
        }
        Ok((engine.spawn()?, warden))
    }
}

#[cfg(unix)]
impl Drop for Warden {
    fn drop(&mut self) {
        use std::io::Write;

        // A fork of this process may hold the pipe open too.
        self.0.stdin.as_mut().map(|input| input.write_all(b"\n"));
        self.0.wait().ok();
    }
}

/// A job, whose processes Windows kills when it is closed.
#[cfg(windows)]
pub(super) struct Warden {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Warden {
    pub(super) fn spawn(engine: &mut Command) -> io::Result<(Child, Option<Warden>)> {
        use std::os::windows::{io::AsRawHandle, process::CommandExt};

        // On this console, it would die of Ctrl-C first, and that would pass for its fault.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;

        let engine = engine.creation_flags(CREATE_NO_WINDOW).spawn()?;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok();
        let job = job.filter(|job| job.assign_process(engine.as_raw_handle() as isize).is_ok());
        Ok((engine, job.map(|_job| Warden { _job })))
    }
}
