//! Hours of random keys and autopilot, broken into by saves, rewinds, cheats, and mods going on and off.
//!
//! `SKOOLYARD_SOAK_TICKS` and `SKOOLYARD_SOAK_SEED` make it longer, or different.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skoolyard_autopilot::Autopilot;
use skoolyard_content::Game;
use skoolyard_loader::{Loaded, Request, load, testing};
use skoolyard_sim::{Event, Input, Save, School, Snapshot, Tweak};

use crate::invariants::Invariants;
use crate::player::Player;

/// The ticks for each game, unless told otherwise.
const USUAL_TICKS: u64 = 80_000;
/// The most ticks between two interruptions.
const LONGEST_STRETCH: u32 = 600;

/// How many times each thing has happened.
type Tally = BTreeMap<&'static str, u64>;

/// A game alone, with each mod of the fixture that suits it, and with handfuls of them.
fn editions(origin: &Path, rng: &mut Pcg32) -> Vec<Arc<Game>> {
    let with = |mods: Vec<PathBuf>| {
        let Loaded { game, report, .. } =
            load(&testing::assets_with_fixture(), &Request { mods, ..Request::new(origin) });
        // A script that was written for another game may well name places that this one lacks.
        game.filter(|game| game.scripts.is_empty() || report.warnings() == 0)
    };
    let mut mods = testing::fixture_mods();
    let mut editions = vec![with(Vec::new()).unwrap()];
    mods.retain(|path| with(vec![path.clone()]).map(|game| editions.push(game)).is_some());
    editions.extend((0..mods.len() / 2).filter_map(|_| with(mods.sample(rng, 3).cloned().collect())));
    editions
}

struct Soak<'a> {
    editions: Vec<Arc<Game>>,
    school: School,
    invariants: Invariants,
    rng: Pcg32,
    player: Player,
    autopilot: Option<Autopilot>,
    /// The latest save, and what the invariants knew then.
    save: Option<(String, Invariants)>,
    tally: &'a mut Tally,
}

impl Soak<'_> {
    fn count(&mut self, what: &'static str, times: usize) {
        *self.tally.entry(what).or_default() += times as u64;
    }

    fn tick(&mut self, input: Input) {
        if self.school.score().game_over {
            self.school.new_game();
            self.count("game overs", 1);
        }
        self.school.tick(input);
        self.invariants.check(&self.school);
        if self.school.events().contains(&Event::UpAYear) {
            self.count("new years", 1);
        }
    }

    /// Plays for a while, and gives the keys.
    fn stretch(&mut self) -> Vec<Input> {
        if self.rng.random_ratio(1, 12) {
            self.autopilot = self.rng.random_ratio(1, 5).then(Autopilot::default);
        }
        let mut inputs = Vec::new();
        for _ in 0..self.rng.random_range(1..LONGEST_STRETCH) {
            let planned = self.autopilot.as_mut().map(|autopilot| autopilot.next_input(&self.school));
            inputs.push(planned.unwrap_or_else(|| self.player.input()));
            self.tick(inputs[inputs.len() - 1]);
        }
        self.count("ticks", inputs.len());
        self.count("ticks by the autopilot", self.autopilot.as_ref().map_or(0, |_| inputs.len()));
        inputs
    }

    /// Plays a stretch, puts the school back as it was, and checks that the same keys then do the same.
    fn play_twice(&mut self, go_back: impl FnOnce(&mut School, &Snapshot)) {
        let (before, invariants) = (self.school.snapshot(), self.invariants.clone());
        let inputs = self.stretch();
        let (expected, tally) = (self.school.save().to_json(), self.tally.clone());
        go_back(&mut self.school, &before);
        self.invariants = invariants;
        inputs.into_iter().for_each(|input| self.tick(input));
        assert_same(&self.school.save().to_json(), &expected);
        *self.tally = tally;
    }

    fn save_and_load(&mut self) {
        let (json, game) = (self.school.save().to_json(), self.school.game().clone());
        self.play_twice(|school, _| {
            *school = School::load(game, Save::from_json(&json).unwrap()).unwrap();
            assert_same(&school.save().to_json(), &json);
        });
        self.save = Some((self.school.save().to_json(), self.invariants.clone()));
        self.count("saves", 2);
        self.count("loads", 1);
    }

    fn load_with_other_mods(&mut self) {
        let Some((json, invariants)) = self.save.take() else { return };
        let save = Save::from_json(&json).unwrap();
        let same_title = Vec::from_iter(self.editions.iter().filter(|it| save.is_of(it)));
        let game = Arc::clone(same_title.choose(&mut self.rng).unwrap());
        self.school = School::load(game, save).unwrap();
        self.invariants = invariants;
        self.invariants.note_edit();
        self.count("loads", 1);
    }

    fn reload(&mut self) {
        self.school.reload(self.editions.choose(&mut self.rng).unwrap().clone());
        self.invariants.note_edit();
        self.count("reloads", 1);
    }

    fn cheat(&mut self) {
        let cheats = [Tweak::GiveEverything, Tweak::SwitchPistol, Tweak::StopMostShields];
        self.school.tweak(*cheats.choose(&mut self.rng).unwrap());
        // Random keys seldom finish the year that a cheat has all but won.
        self.autopilot = self.rng.random_bool(0.5).then(Autopilot::default);
        self.count("cheats", 1);
    }

    fn interrupt(&mut self) {
        match self.rng.random_range(0..20) {
            0..3 => self.save_and_load(),
            3..6 => {
                self.play_twice(School::restore);
                self.count("rewinds", 1);
            }
            6..8 => self.reload(),
            8 => self.load_with_other_mods(),
            9 => self.cheat(),
            _ => {}
        }
    }
}

/// Shows only where two saves part, since they are long.
#[track_caller]
fn assert_same(found: &str, expected: &str) {
    let alike = found.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
    let around = |json: &str| {
        json[json.floor_char_boundary(alike.saturating_sub(400))..json.floor_char_boundary(alike + 200)]
            .to_owned()
    };
    assert!(found == expected, "found    {}\nexpected {}", around(found), around(expected));
}

#[test]
fn nothing_breaks_however_play_is_interrupted() {
    let setting = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    let origins =
        Vec::from_iter(testing::FIXTURE.map(PathBuf::from).into_iter().chain(testing::other_games()));
    let ticks_each =
        setting("SKOOLYARD_SOAK_TICKS").map_or(USUAL_TICKS, |all| all.div_ceil(origins.len() as u64));
    let (mut tally, mut mods) = (Tally::from([("ticks", 0)]), BTreeSet::new());
    // Everything is read first, so that the files can be worked on during a long soak.
    let seeded = origins.iter().zip(setting("SKOOLYARD_SOAK_SEED").unwrap_or(1)..).map(|(origin, seed)| {
        let mut rng = Pcg32::seed_from_u64(seed);
        (editions(origin, &mut rng), rng, seed)
    });
    for (editions, mut rng, seed) in Vec::from_iter(seeded) {
        let last_tick = tally["ticks"] + ticks_each;
        let mut soak = Soak {
            school: School::new(editions[0].clone(), seed),
            editions,
            invariants: Invariants::default(),
            player: Player::new(rng.random()),
            rng,
            autopilot: None,
            save: None,
            tally: &mut tally,
        };
        soak.count("editions", soak.editions.len());
        mods.extend(soak.editions.iter().flat_map(|game| game.mods.clone()));
        while soak.tally["ticks"] < last_tick {
            soak.stretch();
            soak.interrupt();
        }
    }
    println!("{tally:#?}");
    assert_eq!(mods.len(), testing::fixture_mods().len(), "only these mods were played: {mods:?}");
    for what in ["ticks by the autopilot", "game overs", "new years", "loads", "rewinds", "reloads"] {
        assert!(tally.get(what).is_some_and(|times| *times > 0), "there were no {what}");
    }
}
