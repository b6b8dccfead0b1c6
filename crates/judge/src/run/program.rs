//! From what the user names to something that can be run.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;
use std::{env, fs};

use super::java::Classes;
use super::language::{self, Language};
use super::workshop::{Limits, Ran, Workshop};
use crate::Error;

const BUILD: Limits = Limits { time: Duration::from_secs(120), memory: 2 << 30 };

/// Something to judge. It reads one board from standard input and prints its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    /// A source file, in the language that its extension stands for.
    Source(PathBuf),
    /// An executable and its arguments, run in the current folder and through no shell.
    Command(OsString, Vec<OsString>),
}

pub(crate) enum Built {
    Ready(Box<Executable>),
    /// The compiler's run, which failed.
    Refused(Ran),
}

pub(crate) struct Executable {
    workshop: Workshop,
    words: Vec<OsString>,
    folder: Option<PathBuf>,
    /// What the language is given unless the user says otherwise.
    pub(crate) time_limit: Duration,
}

impl Executable {
    pub(crate) fn run(&self, input: &str, limits: Limits) -> Result<Ran, Error> {
        self.workshop.run(command(&self.words, self.folder.as_deref()), input, limits)
    }
}

impl Program {
    /// Whether `file` has the extension of a known language.
    pub fn is_source(file: &Path) -> bool {
        language::of(file).is_some()
    }

    pub(crate) fn build(&self, stop: Arc<AtomicBool>) -> Result<Built, Error> {
        let workshop = Workshop::new(stop)?;
        let (words, folder, time_limit) = match self {
            Self::Command(name, arguments) => {
                ([name].into_iter().chain(arguments).cloned().collect(), None, language::MANAGED)
            }
            Self::Source(source) => {
                let (language, mut blanks) = prepare(source, workshop.folder())?;
                let ran = compile(language, &blanks, &workshop)?;
                if !ran.succeeded() {
                    return Ok(Built::Refused(ran));
                }
                blanks.insert("{printed}", ran.stdout.trim().into());
                (fill(language.run, &blanks), Some(workshop.folder().into()), language.time_limit)
            }
        };
        Ok(Built::Ready(Box::new(Executable { workshop, words, folder, time_limit })))
    }
}

/// What stands for each blank in a [`Language`]'s commands.
type Blanks = HashMap<&'static str, OsString>;

/// Tells the language of `source`, and copies the file to `folder` if the language needs that.
fn prepare(source: &Path, folder: &Path) -> Result<(&'static Language, Blanks), Error> {
    let unreadable = |cause| Error::Source(source.into(), cause);
    // Reading a pipe or a device might never end.
    if !source.metadata().map_err(unreadable)?.is_file() {
        return Err(unreadable(io::Error::other("it is not a file")));
    }
    let language = language::of(source).ok_or_else(|| Error::Language(source.into()))?;
    let mut bytes = fs::read(source).map_err(unreadable)?;

    let binary = folder.join("main").with_extension(env::consts::EXE_EXTENSION);
    // An absolute path cannot be taken for an option.
    let mut blanks = Blanks::from([
        ("{source}", path::absolute(source).map_err(unreadable)?.into()),
        ("{binary}", binary.into()),
    ]);
    if let Some(mut name) = language.copy.map(str::to_owned) {
        if name.contains("{public}") {
            // javac refuses a byte order mark, and comments in any encoding but the one named.
            let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
            let classes = Classes::of(&text);
            name = name.replace("{public}", &classes.public);
            blanks.insert("{main}", classes.main.into());
            bytes = text.into();
        }
        fs::write(folder.join(&name), bytes)?;
        blanks.insert("{source}", name.into());
    }
    Ok((language, blanks))
}

/// The first build that succeeds, or else the first that was tried.
fn compile(language: &Language, blanks: &Blanks, workshop: &Workshop) -> Result<Ran, Error> {
    for tool in language.tools {
        let build = |arguments| {
            let words = fill(&format!("{tool} {arguments}"), blanks);
            workshop.run(command(&words, Some(workshop.folder())), "", BUILD)
        };
        let first = match build(language.builds[0]) {
            Err(Error::Start(_, cause)) if cause.kind() == ErrorKind::NotFound => continue,
            first => first?,
        };
        for arguments in language.builds[1..].iter().filter(|_| first.was_refused()) {
            let other = build(arguments)?;
            if other.succeeded() {
                return Ok(other);
            }
        }
        return Ok(first);
    }
    Err(Error::Toolchain { language: language.name, tools: language.tools })
}

fn fill(template: &str, blanks: &Blanks) -> Vec<OsString> {
    template.split(' ').map(|word| blanks.get(word).cloned().unwrap_or(word.into())).collect()
}

fn command(words: &[OsString], folder: Option<&Path>) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    command
}
