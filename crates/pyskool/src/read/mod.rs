//! What each section means.

mod arguments;
mod building;
mod cast;
mod fixtures;
mod groups;
mod keys;
mod lessons;
mod lists;
mod media;
mod old;
mod questions;
mod settings;
mod tables;
mod things;
mod words;

use skoolyard_content::{Diagnostic, Layer, Merge, Report, Sources};

use crate::syntax::{Name, Sections};
use old::Dialect;
use settings::Spellings;

pub struct Reader<'a> {
    sources: &'a Sources,
    sections: &'a Sections<'a>,
    base: &'a Layer,
    report: &'a mut Report,
    dialect: Dialect,
    /// Whether the files are a game, rather than a mod.
    is_whole: bool,
    spellings: Spellings,
}

impl<'a> Reader<'a> {
    pub fn new(
        sources: &'a Sources,
        sections: &'a Sections,
        base: &'a Layer,
        report: &'a mut Report,
    ) -> Self {
        let is_whole = base.hero.rows().is_empty();
        let dialect = Dialect::of(sections, is_whole);
        Self { sources, sections, base, report, dialect, is_whole, spellings: Spellings::default() }
    }
}

/// Reads every section. Unless `all_was_read`, what is missing may be in a file that was not.
pub fn layer(mut reader: Reader, all_was_read: bool) -> Layer {
    let mut layer = Layer::default();
    // Settings come first, since they can respell macros, and are finished once it is known what exists.
    settings::read(&mut reader, &mut layer);
    fixtures::read(&mut reader, &mut layer);
    building::read(&mut reader, &mut layer);
    cast::read(&mut reader, &mut layer);
    things::read(&mut reader, &mut layer);
    lessons::read(&mut reader, &mut layer);
    lists::read(&mut reader, &mut layer);
    words::read(&mut reader, &mut layer);
    questions::read(&mut reader, &mut layer);
    media::read(&mut reader, &mut layer);
    groups::read(&reader, &mut layer);
    old::supply(&reader, &mut layer);
    settings::finish(&mut reader, &mut layer);

    let eric = reader.sections.get(Name::Eric);
    let has_no_hero = eric.map_or(reader.is_whole, |eric| eric.replaces && eric.lines.is_empty());
    if has_no_hero && all_was_read {
        let help = if layer.floors.is_unset() && reader.is_whole {
            "if these files only change a game, name it and give them with `--mod`, or `import` them with `--base`"
        } else {
            "a game needs an `[Eric]` section, with one line in it"
        };
        let problem = Diagnostic::error("there is no `[Eric]`, so nobody for the player to be");
        reader.report.push(problem.at(eric.map(|eric| eric.span)).help(help));
        reader.report.excuse("HERO".into());
    }
    layer
}
