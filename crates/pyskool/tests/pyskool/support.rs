//! Lays ini and RON texts over one another, as the loader does with files.

use skoolyard_content::{Extras, Game, Id, Layer, Merge, Package, Report, Sources, check, read_ron, write};

pub const SCHOOL: &str = include_str!("school.ini");
pub const OLD_SCHOOL: &str = include_str!("old_school.ini");

pub fn id(text: &str) -> Id {
    text.into()
}

#[derive(Clone, Default)]
pub struct Pile {
    sources: Sources,
    report: Report,
    merged: Layer,
    /// The last ini layer, and what was under it.
    last: (Layer, Layer),
}

impl Pile {
    pub fn school() -> Self {
        Self::default().ini("school.ini", SCHOOL)
    }

    pub fn ini(self, name: &str, text: &str) -> Self {
        self.folder(&[(name, text)])
    }

    pub fn overlay(self, text: &str) -> Self {
        self.ini("mod.ini", text)
    }

    /// Several ini files that make one layer.
    pub fn folder(mut self, files: &[(&str, &str)]) -> Self {
        let package = self.sources.add_package(Package::default());
        let files: Vec<_> =
            files.iter().map(|(name, text)| self.sources.add_file(package, *name, text)).collect();
        let layer = skoolyard_pyskool::import(&self.sources, &files, &self.merged, &mut self.report);
        self.last = (layer.clone(), self.merged.clone());
        self.merged.merge(layer, &mut Vec::new());
        self
    }

    #[track_caller]
    pub fn ron(mut self, text: &str) -> Self {
        let package = self.sources.add_package(Package::default());
        let file = self.sources.add_file(package, "mod.ron", text);
        match read_ron(&self.sources, file) {
            Ok(layer) => self.merged.merge(layer, &mut Vec::new()),
            Err(problem) => panic!("{}", problem.render(&self.sources, false)),
        }
        self
    }

    /// The game if there is one, and each problem as its headline and its help.
    pub fn outcome(&self) -> (Option<Game>, Vec<String>) {
        let mut report = self.report.clone();
        let game = check(self.merged.clone(), Extras::default(), &self.sources, &mut report);
        // Rendering is what finds a span that is out of its file.
        report.render(&self.sources, false);
        let problems = report.sorted().into_iter().map(|problem| {
            format!("{} | {}", problem.headline(&self.sources), problem.help.as_deref().unwrap_or_default())
        });
        (game, problems.collect())
    }

    /// The game, which must have no problem at all.
    #[track_caller]
    pub fn game(&self) -> Game {
        let (game, problems) = self.outcome();
        assert!(problems.is_empty(), "{problems:#?}");
        game.unwrap()
    }

    /// The last ini layer as RON files.
    pub fn written(&self) -> Vec<(String, String)> {
        write::files(&self.last.0, &self.last.1, &self.outcome().0.unwrap()).unwrap()
    }

    /// The same pile with those files in place of the last ini layer.
    pub fn converted(&self) -> Self {
        let under = Self { merged: self.last.1.clone(), report: Report::default(), ..self.clone() };
        self.written().iter().fold(under, |pile, (_, text)| pile.ron(text))
    }
}

/// Asserts that two games differ in nothing but the ways in which the writer shortens one.
#[track_caller]
pub fn assert_same_play(a: &Game, b: &Game) {
    // Maps are equal in any order, but their text is not, and order is behaviour.
    let in_full = |game: &Game| {
        let mut content = skoolyard_content::Content::clone(game);
        let cast = || game.cast().map(|(who, _)| who);
        for lesson in content.lessons.values_mut() {
            lesson.cast = cast().filter_map(|who| Some((who, game.list_for(lesson, who)?))).collect();
        }
        content.haunts = cast().map(|who| (who, game.own(&game.haunts, who).to_vec())).collect();
        let letters = std::mem::take(&mut content.letter_widths).into_keys();
        let mut letters: Vec<_> = letters.flat_map(|letters| letters.as_str().chars()).collect();
        letters.sort();
        let widths: Vec<_> = letters.iter().map(|letter| game.text_width(&letter.to_string())).collect();
        let floors = 0..game.floors.len() as u16;
        let journeys = floors.clone().flat_map(|from| floors.clone().map(move |to| (from, to)));
        let routes: Vec<_> = journeys.map(|(from, to)| game.ways.first_staircase(from, to)).collect();
        (content.groups, content.routes) = Default::default();
        format!("{content:?} {letters:?} {widths:?} {routes:?}")
    };
    assert_eq!(in_full(a), in_full(b));
}
