//! What `sim` and `play` have in common: where a run starts, its keys, and what it leaves behind.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skoolyard_content::staging::{StagedFile, fill, stage_file};
use skoolyard_content::{Diagnostic, FileId, Game, Package, Sources, Span, printable};
use skoolyard_sim::{Save, School, Script};

use crate::failure::{Failure, Outcome, tell};

/// The most that a save or an inputs file may hold.
const MAX_MEGABYTES: u64 = 256;
pub const USUAL_SEED: u64 = 1;

#[derive(clap::Args, Default)]
pub struct SessionArgs {
    /// Start the dice from this number: the same seed and keys play the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Carry on from this save, with its own dice
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Press the keys in this file
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
    /// Write the keys pressed to this file, to replay with --inputs
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write the state after every tick to this file as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

impl SessionArgs {
    /// The school to start from: the save, or else a new one.
    pub fn school(&self, game: Arc<Game>, default_seed: u64) -> Outcome<School> {
        let Some(path) = &self.load else { return Ok(School::new(game, self.seed.unwrap_or(default_seed))) };
        let (sources, file) = read_text(path)?;
        let save = Save::from_json(sources.text(file)).map_err(|error| Failure::at(path, error))?;
        let changes = save.changes_in(&game);
        let school = School::load(game, save).map_err(|error| Failure::at(path, error))?;
        changes.iter().for_each(|change| tell(format!("warning: {}\n", printable(change))));
        Ok(school)
    }

    pub fn script(&self) -> Outcome<Option<Script>> {
        let Some(path) = &self.inputs else { return Ok(None) };
        let (sources, file) = read_text(path)?;
        Script::parse(sources.text(file)).map(Some).map_err(|error| {
            report(
                &Diagnostic::error(error.message).at(Span::new(file, error.bytes)).help(error.help),
                &sources,
            )
        })
    }

    fn reads(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        [&self.load, &self.inputs]
            .into_iter()
            .flatten()
            .any(|read| read.canonicalize().is_ok_and(|it| it == path))
    }

    /// Where the trace goes, unbuffered.
    pub fn trace(&self) -> Outcome<Option<Box<dyn Write + Send + Sync>>> {
        Ok(match self.trace.as_deref() {
            None => None,
            Some(path) if path == "-" => Some(Box::new(io::stdout())),
            Some(path) if self.reads(path) => {
                return Err(Failure::at(path, "this file is being read, so trace to another"));
            }
            Some(path) => Some(Box::new(File::create(path).map_err(|error| Failure::at(path, error))?)),
        })
    }
}

/// A file that takes the place of an old one only once it is whole.
pub struct Output(PathBuf, StagedFile);

impl Output {
    /// Opened before a run, so that a bad path does not waste one.
    pub fn open(path: Option<&Path>) -> Outcome<Option<Self>> {
        let open = |path: &Path| match stage_file(path) {
            Ok(file) => Ok(Self(path.into(), file)),
            Err(error) => Err(Failure::at(path, error)),
        };
        path.map(open).transpose()
    }

    pub fn finish(self, text: &str) -> Outcome {
        let Self(path, file) = self;
        fill(file, text.as_bytes()).and_then(StagedFile::commit).map_err(|error| Failure::at(&path, error))
    }
}

fn read_text(path: &Path) -> Outcome<(Sources, FileId)> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_MEGABYTES << 20).read_to_end(&mut bytes))
        .map_err(|error| Failure::at(path, error))?;
    if bytes.len() as u64 == MAX_MEGABYTES << 20 {
        return Err(Failure::at(path, format!("this file is over the limit of {MAX_MEGABYTES} MB")));
    }
    let name = path.display().to_string();
    let mut sources = Sources::default();
    let package =
        sources.add_package(Package { name: name.clone(), files: [(name.clone(), bytes.into())].into() });
    match skoolyard_loader::decode(&mut sources, package, &name) {
        Ok(file) => Ok((sources, file)),
        Err(problem) => Err(report(&problem, &sources)),
    }
}

fn report(problem: &Diagnostic, sources: &Sources) -> Failure {
    tell(problem.render(sources, true) + "\n");
    Failure::Reported
}
