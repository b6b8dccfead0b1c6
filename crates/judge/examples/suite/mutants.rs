//! Compiling mutants, and running them on many boards.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use marble_core::Problem;
use marble_judge::Case;
use rayon::prelude::*;
use tempfile::NamedTempFile;

use crate::mutate;

const DRIVER: &str = include_str!("driver.c");

/// A right program in `solutions/`. Its first line names its problem.
pub(crate) struct Solution {
    pub(crate) name: String,
    pub(crate) problem: Problem,
    source: String,
}

pub(crate) struct Mutant {
    pub(crate) line: usize,
    binary: PathBuf,
}

impl Solution {
    pub(crate) fn all() -> Result<Vec<Self>> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/suite/solutions");
        let files: Vec<PathBuf> =
            fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
        let read = |file: PathBuf| {
            let source = fs::read_to_string(&file)?;
            let problem = source.get(3..8).context("no problem is named")?.parse()?;
            let name = file.file_stem().unwrap_or_default().display().to_string();
            Ok(Self { name, problem, source })
        };
        files.into_iter().sorted().map(read).collect()
    }

    /// Whether its mutants have no say in which boards are chosen.
    pub(crate) fn is_held_out(&self) -> bool {
        self.name.starts_with("held_out")
    }

    /// Its mutants that compile, once the solution itself has passed `boards`.
    pub(crate) fn mutants(&self, boards: &Boards) -> Result<Vec<Mutant>> {
        let driver = compile(DRIVER, &["-c"])?.context("the driver does not compile")?;
        let driver = driver.to_str().context("the build folder has an odd name")?;
        let build = |source: &str| compile(source, &[driver, "-Dmain=solution", "-Dprintf=answer"]);

        let binary = build(&self.source)?.context("the solution does not compile")?;
        let failure = Mutant { line: 0, binary }.first_failure(boards)?;
        ensure!(failure.is_none(), "{} is itself wrong", self.name);

        let built = (mutate::mutants(&self.source).into_par_iter())
            .map(|(line, source)| Ok(build(&source)?.map(|binary| Mutant { line, binary })));
        built.filter_map(Result::transpose).collect()
    }
}

impl Mutant {
    /// The index of the first board on which it is wrong, crashes or loops.
    pub(crate) fn first_failure(&self, boards: &Boards) -> Result<Option<usize>> {
        let output = Command::new(&self.binary).arg(boards.0.path()).output()?;
        ensure!(output.status.success(), "the driver failed");
        let report = String::from_utf8(output.stdout)?;
        Ok(report.strip_prefix("failed ").map(str::parse).transpose()?)
    }
}

/// A file of boards and answers, as the driver reads them.
pub(crate) struct Boards(NamedTempFile);

impl Boards {
    pub(crate) fn new(cases: &[Case], problem: Problem) -> Result<Self> {
        let record = |case: &Case| {
            format!("{:\0<120}{:\0<8}", case.board().to_string(), case.answer(problem))
        };
        let file = NamedTempFile::new()?;
        fs::write(&file, cases.iter().map(record).collect::<String>())?;
        Ok(Self(file))
    }
}

/// What gcc makes of `source`, unless it refuses. Results are kept beside this program.
fn compile(source: &str, options: &[&str]) -> Result<Option<PathBuf>> {
    let folder = std::env::current_exe()?.with_file_name("mutants");
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((source, options));
    let [file, object] = ["c", "o"].map(|extension| folder.join(format!("{hash:x}.{extension}")));
    if !file.exists() {
        fs::create_dir_all(&folder)?;
        let draft = tempfile::Builder::new().suffix(".c").tempfile_in(&folder)?;
        fs::write(&draft, source)?;
        let mut gcc = Command::new("gcc");
        gcc.args(["-O1", "-w", "-pipe", "-no-pie", "-U_FORTIFY_SOURCE", "-o"]).arg(&object);
        gcc.arg(draft.path())
            .args(options)
            .stderr(Stdio::null())
            .status()
            .context("cannot run gcc")?;
        draft.persist(file)?;
    }
    Ok(object.exists().then_some(object))
}
