//! Works out the keys of walkthroughs again, from the plan that each holds in its `#>` lines.
//!
//! Run it on a game's folder after a change has shifted the timing. With `--try`, it writes nothing, and
//! plays each plan on other seeds and with longer pauses, to show how forgiving it is.

use std::fmt::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::{env, fs};

use skoolyard_content::schema::Condition;
use skoolyard_content::{Game, Id, Package, Sources, read_ron};
use skoolyard_loader::{Request, load, testing};
use skoolyard_sim::{Event, Head, Input, Outcome, School, Script};

/// The ticks for which a player hesitates before each step.
const PAUSE: u64 = 8;
/// The seeds and pauses of `--try`.
const TRIALS: [(u64, u64); 3] = [(2, 3), (3, 20), (4, 40)];

struct Player {
    school: School,
    pause: u64,
    keys: String,
}

impl Player {
    fn tick(&mut self, input: Input) -> Result<(), String> {
        self.school.tick(input);
        match &self.school.today().outcome {
            Some(Outcome::Lost(loss)) => Err(loss.why.clone()),
            _ => Ok(()),
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&School) -> bool) -> Result<(), String> {
        while !is_done(&self.school) && !self.school.today().is_won() {
            self.tick(Input::default())?;
        }
        Ok(())
    }

    fn wait(&mut self, ticks: u64) -> Result<(), String> {
        let end = self.school.clock().tick + ticks;
        self.wait_until(|school| school.clock().tick >= end)
    }

    /// Plays one line of an inputs file, and waits until the hero has finished with it.
    fn press(&mut self, line: &str) -> Result<(), String> {
        let tick = self.school.clock().tick + 1;
        let line = format!("{tick} {line}\n");
        let script = Script::parse_for(self.school.game(), &line).map_err(|error| error.message)?;
        self.keys.push_str(&line);
        self.tick(script.input_at(tick))?;
        self.wait(2)?;
        self.wait_until(|school| school.hero().stack.is_empty() && school.hero().body.stride.is_none())
    }

    fn step(&mut self, step: &str) -> Result<(), String> {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        match verb {
            "go" => self.wait(self.pause).and_then(|()| self.press(&format!("GO {rest}"))),
            "press" => self.wait(self.pause).and_then(|()| self.press(rest)),
            "use" => {
                self.wait(self.pause)?;
                let offers = Vec::from_iter(self.school.in_reach());
                let offer = offers.iter().find(|it| it.id == Id::new(rest) && it.is_possible);
                self.press(offer.ok_or_else(|| format!("the offers are {offers:?}"))?.action.as_str())
            }
            "wait" => self.wait(rest.parse().map_err(|_| "a wait is a number of ticks")?),
            "until" => {
                let conditions = read_conditions(rest)?;
                self.wait_until(|school| school.holds(&conditions))
            }
            // Waits for the win, and then for the next morning.
            "win" => {
                self.wait_until(|_| false)?;
                if self.school.score().game_over { Ok(()) } else { self.tick(Input::default()) }
            }
            _ => Err("a step is `go`, `use`, `press`, `wait`, `until` or `win`".into()),
        }
    }
}

fn read_conditions(text: &str) -> Result<Vec<Condition>, String> {
    let mut sources = Sources::default();
    let package = sources.add_package(Package::default());
    let file = sources.add_file(package, "plan", &format!("[{text}]"));
    read_ron(&sources, file).map_err(|problem| problem.message)
}

/// The walkthrough with its comments as they are, and new keys under each step.
fn retime(game: &Arc<Game>, text: &str, seed: u64, pause: u64) -> Result<String, String> {
    let mut school = School::new(game.clone(), seed);
    school.begin_day(Head::of(text).day.unwrap_or(1) as usize);
    let mut player = Player { school, pause, keys: String::new() };
    for line in text.lines().filter(|line| line.is_empty() || line.starts_with('#')) {
        _ = writeln!(player.keys, "{line}");
        for step in line.strip_prefix("#>").into_iter().flat_map(|steps| steps.split(';')).map(str::trim) {
            player.step(step).map_err(|problem| {
                let (today, at) = (player.school.today(), player.school.hero().body.at);
                format!("`{step}`, on day {:?} at {} and {at}: {problem}", today.number(game), today.time)
            })?;
        }
    }
    let has_won = |event: &Event| matches!(event, Event::GameWon | Event::DayBegan { .. });
    if !player.school.events().iter().any(has_won) {
        return Err("a plan ends with `win`".into());
    }
    let last = player.school.clock().tick - u64::from(!player.school.score().game_over);
    Ok(format!("{}{last} END\n", player.keys))
}

fn main() -> std::io::Result<ExitCode> {
    let (options, names): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|arg| arg.starts_with("--"));
    let Some((folder, starts)) = names.split_first() else {
        eprintln!("usage: retime GAME_FOLDER [START_OF_NAME]... [--try]");
        return Ok(ExitCode::FAILURE);
    };
    let game = testing::expect_game(&load(&testing::assets(), &Request::new(folder)));
    let mut paths =
        Vec::from_iter(fs::read_dir(Path::new(folder).join("walkthroughs"))?.flatten().map(|it| it.path()));
    paths.sort();
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        let (name, text) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), fs::read_to_string(&path)?);
        if !starts.is_empty() && !starts.iter().any(|start| name.starts_with(start)) {
            continue;
        }
        let is_trial = options.iter().any(|option| option == "--try");
        let usual = [(Head::of(&text).seed.unwrap_or(1), PAUSE)];
        for &(seed, pause) in if is_trial { &TRIALS[..] } else { &usual } {
            match retime(&game, &text, seed, pause) {
                Ok(keys) => {
                    println!("{name}, pausing for {pause}: {}", keys.lines().last().unwrap_or_default());
                    if !is_trial {
                        fs::write(&path, keys)?;
                    }
                }
                Err(problem) => {
                    println!("{name}, pausing for {pause}: FAILS at {problem}");
                    status = ExitCode::FAILURE;
                }
            }
        }
    }
    Ok(status)
}
