//! A temporary folder, and the running of commands under limits.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::patrol::{Patrol, Usage};
use crate::Error;

/// No answer is near this long.
const STDOUT: u64 = 1 << 20;
/// A right program may well trace its whole search.
const STDERR: u64 = 64 << 20;

/// However busy the machine is, a run ends after this many times its limit.
const PATIENCE: u32 = 5;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    /// It computed for longer than the limit.
    Busy,
    /// It ran out of time, but spent some of that waiting.
    Stalled,
    Memory,
    Flood,
}

/// What a run left.
pub(crate) struct Ran {
    pub(crate) ending: Ending,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    limits: Limits,
}

impl Ran {
    pub(crate) fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether it failed of its own accord, and not at a limit.
    pub(crate) fn was_refused(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if !status.success())
    }

    pub(crate) fn reason(&self) -> String {
        let Limits { time, memory } = self.limits;
        match self.ending {
            Ending::Exited(status) => format!("ended with {}", status.to_string().replace(':', "")),
            Ending::Busy => format!("still computing after {} s", time.as_secs_f64()),
            Ending::Stalled => format!("not finished after {} s", time.as_secs_f64()),
            Ending::Memory => format!("took more than {} MiB of memory", memory >> 20),
            Ending::Flood => "printed far more than any answer needs".to_owned(),
        }
    }
}

/// Dropping it ends every process that it started, and then removes the folder.
pub(super) struct Workshop {
    patrol: Mutex<Patrol>,
    folder: TempDir,
    stop: Arc<AtomicBool>,
}

impl Workshop {
    pub(super) fn new(stop: Arc<AtomicBool>) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("marble-judge-").tempdir()?;
        Ok(Self { patrol: Mutex::new(Patrol::new(folder.path())), folder, stop })
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs `command` to its end or to a limit.
    ///
    /// Its streams are files, not pipes, so that neither unread input nor a child that holds on to
    /// the output can keep us waiting.
    pub(super) fn run(
        &self,
        mut command: Command,
        input: &str,
        limits: Limits,
    ) -> Result<Ran, Error> {
        let file = || tempfile::tempfile_in(self.folder());
        let (mut stdin, stdout, stderr) = (file()?, file()?, file()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        // A compiler that is killed cannot remove its own temporary files.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder())));

        let run = self.patrol().enlist(&mut command);
        let ending = spawn(command).and_then(|mut child| {
            self.patrol().started(run, child.id());
            let ending = self.watch(run, &mut *child, [&stdout, &stderr], limits);
            // These fail if nothing is left to kill. The child itself may have left its group.
            let _ = child.start_kill();
            if !matches!(child.try_wait(), Ok(Some(_))) {
                let _ = child.inner_mut().kill();
            }
            ending
        });
        self.patrol().dismiss(run);
        Ok(Ran { ending: ending?, stdout: read(stdout)?, stderr: read(stderr)?, limits })
    }

    fn watch(
        &self,
        run: u64,
        child: &mut dyn ChildWrapper,
        [stdout, stderr]: [&File; 2],
        Limits { time, memory }: Limits,
    ) -> Result<Ending, Error> {
        let started = Instant::now();
        loop {
            let (status, elapsed) = (child.try_wait()?, started.elapsed());
            let Usage { resident, computing, idle } = self.patrol().usage(run);
            let flooded = stdout.metadata()?.len() > STDOUT || stderr.metadata()?.len() > STDERR;
            return Ok(match status {
                _ if self.stop.load(Relaxed) => return Err(Error::Interrupted),
                _ if flooded => Ending::Flood,
                Some(status) => Ending::Exited(status),
                None if resident > memory => Ending::Memory,
                // Time in the queue for a processor is the machine's fault, and is not charged.
                None if elapsed.min(computing) > time => Ending::Busy,
                None if elapsed.min(computing + idle).max(elapsed / PATIENCE) > time => {
                    Ending::Stalled
                }
                None => {
                    let nap =
                        (elapsed / 8).clamp(Duration::from_micros(250), Duration::from_millis(5));
                    std::thread::sleep(nap);
                    continue;
                }
            });
        }
    }

    fn patrol(&self) -> MutexGuard<'_, Patrol> {
        self.patrol.lock().expect("no patrol panics")
    }
}

/// Starts `command` so that it and its children can be killed together.
fn spawn(command: Command) -> Result<Box<dyn ChildWrapper>, Error> {
    let name = command.get_program().into();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map_err(|cause| Error::Start(name, cause))
}

/// The text in `file`, less the middle if it is very long.
fn read(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    (&file).take(STDOUT).read_to_end(&mut bytes)?;
    let end = file.metadata()?.len().saturating_sub(STDOUT);
    file.seek(SeekFrom::Start(end.max(bytes.len() as u64)))?;
    file.take(STDOUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
