//! The variants of an enum, and what each of their arguments names.

use std::sync::OnceLock;

use super::{Part, Shape};
use crate::check::References;
use crate::language::{Condition, first_term_of_games};
use crate::layer::{ANY, Kind, Rule, Settler, Value};
use crate::{Extras, Id, Layer, Package, Report, Sources, Spanned, read_ron};

/// Its variants are worked out when they are first asked for, since a term can hold others of its own type.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub name: &'static str,
    pub(super) declared: fn() -> Vec<Variant>,
    examine: fn(&str, Rule) -> Findings,
    variants: &'static OnceLock<Vec<Variant>>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub name: &'static str,
    /// A spelling that also works.
    pub alias: Option<&'static str>,
    pub help: &'static str,
    pub parts: Vec<Part>,
    pub in_games: bool,
    pub in_objectives: bool,
    pub in_adventures: bool,
    pub in_quests: bool,
}

/// What the check made of a term in an empty game.
#[derive(Default)]
struct Findings {
    is_allowed: bool,
    names: Vec<(Kind, Id)>,
}

impl Choice {
    pub(crate) fn new<T: Value>(
        name: &'static str,
        declared: fn() -> Vec<Variant>,
        variants: &'static OnceLock<Vec<Variant>>,
    ) -> Self {
        Self { name, declared, examine: examine::<T>, variants }
    }

    pub fn variants(&self) -> &'static [Variant] {
        self.variants.get_or_init(|| {
            let mut variants = (self.declared)();
            let first_of_games = first_term_of_games(self.name);
            let common = first_of_games.and_then(|first| variants.iter().position(|it| it.name == first));
            for (index, variant) in variants.iter_mut().enumerate() {
                let example = self.find_names(variant);
                if let Some(common) = common {
                    let is_taught = !Condition::OLD_NAMES.contains(&variant.name);
                    let allows = |rule| is_taught && (self.examine)(&example, rule).is_allowed;
                    variant.in_games = allows(ANY);
                    variant.in_objectives = allows(ANY.as_the_player_knows());
                    variant.in_adventures = index < common;
                    variant.in_quests = is_taught && (variant.in_games || !variant.in_objectives);
                }
            }
            variants
        })
    }

    /// The variant that is written this way.
    pub fn variant(&self, name: &str) -> Option<&'static Variant> {
        self.variants().iter().find(|it| it.name == name || it.alias == Some(name))
    }

    /// Numbers the texts in an example, and sees which the check looks up, and as what. Gives that example.
    fn find_names(&self, variant: &mut Variant) -> String {
        let mut numbers = 0..;
        let example = variant.example(&mut |_| format!("text {}", numbers.next().unwrap_or_default()));
        let names = (self.examine)(&example, ANY).names;
        let texts =
            variant.parts.iter_mut().filter(|part| part.is_required).flat_map(|it| texts(&mut it.shape));
        for (number, shape) in texts.enumerate() {
            if let Some((kind, _)) = names.iter().find(|(_, id)| id.as_str() == format!("text {number}")) {
                *shape = Shape::Name(*kind);
            }
        }
        example
    }
}

impl Variant {
    pub(crate) fn new(
        name: &'static str,
        alias: Option<&'static str>,
        help: &'static str,
        parts: Vec<Part>,
    ) -> Self {
        // A command that has the name of Pyskool's hero in it is taught by its other one.
        let (name, alias) =
            alias.filter(|_| name.contains("Eric")).map_or((name, alias), |it| (it, Some(name)));
        let help = help.trim();
        Self {
            name,
            alias,
            help,
            parts,
            in_games: true,
            in_objectives: true,
            in_adventures: true,
            in_quests: true,
        }
    }
}

/// The parts of a shape for which an example asks for a word, in that order.
fn texts(shape: &mut Shape) -> Vec<&mut Shape> {
    match shape {
        Shape::Text | Shape::Name(_) => vec![shape],
        Shape::List(item) if item.is_word() => vec![item],
        Shape::Record(parts) => {
            parts.iter_mut().filter(|part| part.is_required).flat_map(|part| texts(&mut part.shape)).collect()
        }
        _ => Vec::new(),
    }
}

fn examine<T: Value>(term: &str, rule: Rule) -> Findings {
    let (mut sources, layer, mut report) = (Sources::default(), Layer::default(), Report::default());
    let package = sources.add_package(Package::default());
    let file = sources.add_file(package, "", term);
    let Ok(term) = read_ron::<Spanned<T>>(&sources, file) else { return Findings::default() };
    let mut settler = Settler::new(&sources, &mut report, References::new(&layer, &Extras::default()));
    term.value.check(term.span, rule, &mut settler);
    Findings { is_allowed: settler.refused == 0, names: settler.references.unknown_names().collect() }
}
