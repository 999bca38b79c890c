//! Small staged scenes in the fixture.

use std::sync::Arc;

use skoolyard_content::{Game, Id};
use skoolyard_loader::Loaded;
use skoolyard_loader::testing::{expect_game, load_built_in};
use skoolyard_sim::{Action, Body, Event, Input, School};

/// One long playtime in which everyone stands still, far from the middle of the ground floor.
pub struct SceneBuilder {
    game: &'static str,
    layers: Vec<String>,
    /// Scripts and quests, by path.
    files: Vec<(String, String)>,
}

impl SceneBuilder {
    pub fn new(game: &'static str) -> Self {
        let idle = r#"(
            settings: (lesson_length: 100000, view_start: -1),
            lists: { "Idle": [SitStill] },
            lessons: { "Playtime-Scene": (cast: { "*": "Idle" }) },
            timetable: ["Playtime-Scene"],
            special_playtimes: [],
        )"#;
        let cast = expect_game(&load_built_in(game, &[("none.ron", "()")]));
        let away: String =
            cast.characters.keys().map(|id| format!("\"{id}\": (at: (1, 3), facing: Left),")).collect();
        Self { game, layers: vec![idle.into(), format!("(characters: {{ {away} }})")], files: Vec::new() }
    }

    pub fn with(mut self, ron: &str) -> Self {
        self.layers.push(format!("({ron})"));
        self
    }

    pub fn hero(self, (x, y): (i32, i32), facing: &str) -> Self {
        self.with(&format!(r#"hero: {{ "HERO": (at: ({x}, {y}), facing: {facing}) }}"#))
    }

    /// Places someone, who does these commands and then stands still.
    pub fn put(self, who: &str, (x, y): (i32, i32), facing: &str, commands: &str) -> Self {
        self.with(&format!(
            r#"characters: {{ "{who}": (at: ({x}, {y}), facing: {facing}) }},
            lists: {{ "{who}'s": [{commands} SitStill] }},
            lessons: {{ "Playtime-Scene": (cast: {{ "{who}": "{who}'s" }}) }}"#
        ))
    }

    pub fn script(mut self, name: &str, text: &str) -> Self {
        self.files.push((format!("scripts/{name}.rhai"), text.into()));
        self
    }

    pub fn quest(mut self, name: &str, ron: &str) -> Self {
        self.files.push((format!("quests/{name}.ron"), ron.into()));
        self
    }

    pub fn load(&self) -> Loaded {
        let layers = Vec::from_iter(
            self.layers.iter().enumerate().map(|(index, ron)| (format!("{index:02}.ron"), ron.clone())),
        );
        let files = layers.iter().chain(&self.files).map(|(path, text)| (path.as_str(), text.as_str()));
        load_built_in(self.game, &Vec::from_iter(files))
    }

    pub fn build(&self) -> Arc<Game> {
        expect_game(&self.load())
    }

    pub fn play(&self) -> Scene {
        Scene::of(self.build(), 1)
    }
}

pub struct Scene {
    pub school: School,
    /// Everything that has happened so far.
    pub events: Vec<Event>,
}

impl Scene {
    pub fn of(game: Arc<Game>, seed: u64) -> Self {
        let mut scene = Self { school: School::new(game, seed), events: Vec::new() };
        scene.wait(6);
        scene
    }

    pub fn tick(&mut self, input: Input) {
        let is_over = self.school.score().game_over;
        self.school.tick(input);
        if !is_over {
            self.events.extend_from_slice(self.school.events());
        }
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.tick(Input::default()));
        self
    }

    /// Taps a key, and gives the hero time to do it.
    pub fn press(&mut self, action: Action) -> &mut Self {
        self.tick(Input::press(action));
        self.wait(15)
    }

    pub fn walk(&mut self, direction: Action, steps: u32) -> &mut Self {
        (0..steps * 4 - 1).for_each(|_| self.tick(Input::hold(direction)));
        self.wait(5)
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.press(Action::Write);
        for letter in text.chars() {
            self.tick(Input::typing(letter));
            self.wait(3);
        }
        self.press(Action::Enter)
    }

    /// Waits until something holds, which it must within so many ticks.
    #[track_caller]
    pub fn until(&mut self, ticks: u32, holds: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..ticks {
            if holds(self) {
                return self;
            }
            self.tick(Input::default());
        }
        panic!("still not so after {ticks} ticks: {}", serde_json::to_string(&self.school.state()).unwrap());
    }

    pub fn body(&self, who: &str) -> Body {
        self.school.actor(Id::new(who)).unwrap().body
    }

    pub fn at(&self, who: &str) -> (i32, i32) {
        self.body(who).at.into()
    }

    pub fn speech(&self, who: &str) -> Option<&str> {
        self.school.actor(Id::new(who))?.speech.map(|speech| speech.text.as_str())
    }

    /// Who has given lines to whom, and what for.
    pub fn lines(&self) -> Vec<(&str, &str, &str)> {
        let given = self.events.iter().filter_map(|event| match event {
            Event::Lines { by, to, reason, .. } => Some((by.as_str(), to.as_str(), reason.id().as_str())),
            _ => None,
        });
        given.collect()
    }

    pub fn combination(&self, lock: &str) -> String {
        serde_json::to_value(self.school.state()).unwrap()["combinations"][lock].as_str().unwrap().into()
    }
}
