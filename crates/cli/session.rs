//! What `sim` and `play` have in common: where a run starts, its keys, and what it leaves behind.

use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skoolyard_content::{Diagnostic, FileId, Game, Package, Sources, Span};
use skoolyard_loader::{Assets, Difficulty, Loaded, Request, is_note};
use skoolyard_sim::{Head, Save, School, Script};

use crate::capers::Wanted;
use crate::failure::{Failure, Outcome, tell, warn};
use crate::loading::accept;
use crate::log::Log;
use crate::output::{Output, Writer, overwrites};
use crate::replay::{Replay, as_seen_from, mods_in_force};
use crate::tape::Tape;

/// The most that a save or an inputs file may hold.
const MAX_MEGABYTES: u64 = 256;

#[derive(clap::Args, Default)]
pub struct SessionArgs {
    /// Start the dice from this number: the same seed and keys play the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start on the morning of this day, counting from 1
    #[arg(long, value_name = "N", conflicts_with = "load")]
    pub day: Option<u32>,
    /// Play a caper in place of the game's days: the one with this code, `today`, or the one for a seed
    #[arg(long, value_name = "CODE", conflicts_with_all = ["load", "day"])]
    pub caper: Option<Wanted>,
    /// Carry on from this save, with its own dice
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Press the keys in this file, with the seed, rules and mods that it states unless others are given
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
    /// Write the keys pressed to this file, to replay with --inputs
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write the state after every tick to this file as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

/// A run that is ready for its first tick.
pub struct Session {
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window loads it again"))]
    pub loaded: Loaded,
    pub school: School,
    pub script: Script,
    pub log: Log,
    /// Where to write the last state.
    pub save: Option<Output>,
    /// The recording, until it is begun.
    record: Option<(Output, Head)>,
}

impl Session {
    /// Replaces whatever is in the recording's file.
    pub fn start_recording(mut self) -> Outcome<Self> {
        self.log.tape = self.record.take().map(|(output, head)| Tape::start(output, head)).transpose()?;
        Ok(self)
    }
}

impl SessionArgs {
    /// Finds whatever is wrong with the files on the command line, before it writes to any of them.
    pub fn open(
        &self,
        assets: &Assets,
        request: &mut Request,
        save: Option<&Path>,
        seed: u64,
    ) -> Outcome<Session> {
        let inputs =
            self.inputs.as_deref().map(|path| Ok::<_, Failure>((path, read_text(path)?))).transpose()?;
        let mut replay =
            inputs.as_ref().map(|(path, (sources, file))| Replay::new(path, Head::of(sources.text(*file))));
        replay.iter().for_each(|replay| replay.fill_in(request));
        let mut loaded = skoolyard_loader::load(assets, request);
        let recorded = replay.as_ref().and_then(Replay::caper).cloned().map(Wanted::Exactly);
        if let Some(wanted) = self.caper.as_ref().or(recorded.as_ref()) {
            wanted.take_up(assets, request, &mut loaded);
        }
        let game = accept(&loaded)?;
        let seed = School::seed_for(&game, seed);
        let script = inputs.map(|(_, (sources, file))| {
            read_script(&game, &sources, file).map_err(|problem| report(&problem, &sources))
        });
        let script = script.transpose()?.unwrap_or_default();
        let (seed, day) = (self.seed.or(script.head.seed).unwrap_or(seed), self.day.or(script.head.day));
        let school = match &self.load {
            Some(path) => load_save(game, path)?,
            None => School::as_asked(game, Some(seed), day).map_err(|it| Failure::Message(it.to_string()))?,
        };
        // A save brings its own caper.
        (request.caper, loaded.game) = (school.game().caper().cloned(), Some(school.game().clone()));
        let head = Head {
            caper: request.caper.clone(),
            day: school.today().number(school.game()).filter(|_| self.load.is_none()).map(|day| day as u32),
            game: Some(school.game().identity().to_string()),
            seed: self.load.is_none().then_some(seed),
            is_relaxed: request.difficulty == Difficulty::Relaxed,
            lesson: request.lesson.clone(),
            after: self.load.is_some().then_some(school.clock().tick),
            ..Head::default()
        };
        let mods = mods_in_force(request, &loaded);
        replay.iter_mut().for_each(|replay| replay.start(script.clone(), &head, &mods, &school));

        self.refuse_to_destroy(&loaded, save)?;
        let save = save.map(Output::open).transpose()?;
        let record = self.record.as_deref().map(Output::open).transpose()?;
        let trace = self.trace.as_deref().map(open_trace).transpose()?.map(BufWriter::new);
        let record = record.map(|output| {
            let mods = mods.iter().map(|path| as_seen_from(output.path(), path)).collect();
            (output, Head { mods, ..head })
        });
        let log = Log { replay, trace, ..Log::default() };
        Ok(Session { loaded, school, script, log, save, record })
    }

    /// No output may take the place of an input or of another output, except a save that of the one loaded.
    fn refuse_to_destroy(&self, loaded: &Loaded, save: Option<&Path>) -> Outcome {
        let trace = self.trace.as_deref().filter(|path| *path != "-");
        let load = self.load.as_deref();
        let outputs = [(self.record.as_deref(), load), (trace, load), (save, None)];
        let mut written = Vec::new();
        for (output, load) in outputs.into_iter().filter_map(|(output, load)| Some((output?, load))) {
            let named = self.inputs.as_deref().into_iter().chain(load).map(Path::to_owned);
            if output.exists() && named.chain(files_of(loaded)).any(|read| overwrites(output, &read)) {
                return Err(Failure::at(output, "this file is being read, so write to another"));
            }
            if written.iter().any(|other: &&Path| overwrites(output, other)) {
                return Err(Failure::at(output, "two things cannot both be written to this file"));
            }
            written.push(output);
        }
        Ok(())
    }
}

/// The packs and files that a game and its mods were read from.
fn files_of(loaded: &Loaded) -> impl Iterator<Item = PathBuf> {
    loaded.sources.packages().iter().flat_map(|Package { name, files }| {
        let within = files.keys().map(move |file| Path::new(name).join(file));
        within.filter(|path| !is_note(path)).chain([name.into()])
    })
}

fn load_save(game: Arc<Game>, path: &Path) -> Outcome<School> {
    let (sources, file) = read_text(path)?;
    let save = Save::from_json(sources.text(file)).map_err(|error| Failure::at(path, error))?;
    let changes = save.changes_in(&game);
    let school = School::load(game, save).map_err(|error| Failure::at(path, error))?;
    changes.iter().for_each(|change| warn(change));
    Ok(school)
}

pub fn read_script(game: &Game, sources: &Sources, file: FileId) -> Result<Script, Diagnostic> {
    Script::parse_for(game, sources.text(file))
        .map_err(|error| Diagnostic::error(error.message).at(Span::new(file, error.bytes)).help(error.help))
}

fn open_trace(path: &Path) -> Outcome<Writer> {
    if path == "-" { Ok(Box::new(io::stdout())) } else { Output::open(path)?.into_writer() }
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
