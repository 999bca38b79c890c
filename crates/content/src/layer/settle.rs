//! Turns merged layers into plain values, checking each against its [`Rule`] on the way.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{ANY, Kind, List, Map, Merge, Rule, Slot, Table};
use crate::check::References;
use crate::schema::Decoded;
use crate::{Diagnostic, Id, Interval, Report, Severity, Sources, Span, Spanned, Symbol, closest};

/// Anything that a record can hold.
pub trait Field: Sized {
    /// How a layer holds it.
    type Patch: Merge + Debug + PartialEq + Serialize + DeserializeOwned;

    /// The value that the layers add up to, or `None` once a problem with it has been reported.
    fn settle(patch: &Self::Patch, site: Site, settler: &mut Settler) -> Option<Self>;
}

/// A field that a later layer replaces whole.
pub trait Value: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    /// Tells the settler about the numbers and IDs in it.
    fn check(&self, _span: Span, _rule: Rule, _settler: &mut Settler) {}

    /// The ID, if that is all that it is.
    fn as_id(&self) -> Option<Id> {
        None
    }
}

/// Which field is being settled, for messages.
#[derive(Clone, Copy)]
pub struct Site {
    /// The row that it belongs to.
    pub owner: Option<Spanned<Id>>,
    pub field: &'static str,
    pub rule: Rule,
}

impl Site {
    pub(crate) const ROOT: Self = Self { owner: None, field: "", rule: ANY };

    pub(crate) fn field(self, field: &'static str, rule: Option<Rule>) -> Self {
        Self { field, rule: rule.unwrap_or(ANY), ..self }
    }
}

pub struct Settler<'a> {
    pub(crate) sources: &'a Sources,
    pub(crate) report: &'a mut Report,
    pub(crate) references: References<'a>,
    pub(crate) decoded: Decoded,
    /// How many values were too wrong to use.
    pub(crate) refused: usize,
    /// The values that the row being settled lacks, which are reported once its table can suggest why.
    pub(crate) lacking: Vec<&'static str>,
}

impl<'a> Settler<'a> {
    pub(crate) fn new(sources: &'a Sources, report: &'a mut Report, references: References<'a>) -> Self {
        Self { sources, report, references, decoded: Decoded::default(), refused: 0, lacking: Vec::new() }
    }

    pub(crate) fn settle_field<T: Field>(
        &mut self,
        patch: &T::Patch,
        site: Site,
        default: Option<T>,
    ) -> Option<T> {
        if patch.is_unset() && default.is_some() { default } else { T::settle(patch, site, self).or(default) }
    }

    pub(crate) fn refuse(&mut self, problem: Diagnostic) {
        self.refuse_with(|| problem);
    }

    pub(crate) fn refuse_with(&mut self, describe: impl FnOnce() -> Diagnostic) {
        self.refused += 1;
        self.report.push_with(Severity::Error, describe);
    }

    pub(crate) fn number(&mut self, number: i32, span: Span, Interval { min, max }: Interval) {
        if !(min..=max).contains(&number) {
            let size = if number < min { "small" } else { "big" };
            let problem = Diagnostic::error(format!("{number} is too {size}"))
                .at(self.sources.narrow(span, &number.to_string()))
                .help(format!("it must be from {min} to {max}"));
            self.refuse(problem);
        }
    }

    pub(crate) fn name(&mut self, id: Id, span: Span, kind: Kind) {
        self.references.note(kind, Spanned::new(id, span), false);
    }

    fn value<T: Value>(&mut self, spanned: &Spanned<T>, rule: Rule) -> Option<T> {
        let refused = self.refused;
        spanned.value.check(spanned.span, rule, self);
        (self.refused == refused).then(|| spanned.value.clone())
    }

    /// Refuses the row or item at `first_extra`, which is one more than the field may have.
    fn too_many<T>(&mut self, first_extra: Span, site: Site) -> Option<T> {
        let problem = format!("`{}` can hold no more than {} entries", site.field, site.rule.most);
        self.refuse(Diagnostic::error(problem).at(first_extra));
        None
    }

    pub(crate) fn missing<T>(&mut self, site: Site) -> Option<T> {
        if site.owner.is_some() {
            self.lacking.push(site.field);
        } else {
            self.refuse(Diagnostic::error(format!("the game needs a value for `{}`", site.field)));
        }
        None
    }

    /// A row that lacks values was often meant to change another, under a mistyped ID.
    fn refuse_row<T>(
        &mut self,
        Spanned { value: id, span }: Spanned<Id>,
        lacking: Vec<&str>,
        table: &Table<T>,
    ) {
        let hero = self.references.hero_known_as(id);
        for field in lacking {
            self.refuse_with(|| {
                let others = table.rows().keys().filter(|other| **other != id).map(|other| other.as_str());
                let help = match (hero, closest(id.as_str(), others)) {
                    (Some(hero), _) => format!("to change the hero, write `hero: {{ \"{hero}\": ... }}`"),
                    (_, Some(meant)) => format!("this ID makes a new one; did you mean to change `{meant}`?"),
                    _ => "this ID makes a new one, since the game has none like it to change".into(),
                };
                Diagnostic::error(format!("`{id}` needs a value for `{field}`")).at(span).help(help)
            });
        }
    }
}

impl<T: Value> Field for T {
    type Patch = Slot<T>;

    fn settle(patch: &Slot<T>, site: Site, settler: &mut Settler) -> Option<T> {
        match patch {
            Some(spanned) => settler.value(spanned, site.rule),
            None => settler.missing(site),
        }
    }
}

impl<T: Field> Field for Option<T> {
    type Patch = T::Patch;

    fn settle(patch: &T::Patch, site: Site, settler: &mut Settler) -> Option<Self> {
        Some(if patch.is_unset() { None } else { T::settle(patch, site, settler) })
    }
}

impl<T: Value> Field for Vec<T> {
    type Patch = List<T>;

    fn settle(list: &List<T>, site: Site, settler: &mut Settler) -> Option<Self> {
        if let Some(problem) = list.overworked() {
            settler.refuse(problem);
            return None;
        }
        if let Some(extra) = list.items().get(site.rule.most) {
            return settler.too_many(extra.span, site);
        }
        let items = list.items().iter().filter_map(|item| match site.rule.names.zip(item.value.as_id()) {
            Some((kind, id)) if settler.references.is_removed(kind, id) => None,
            _ => settler.value(item, site.rule),
        });
        Some(items.collect())
    }
}

impl<T: Field> Field for Map<T> {
    type Patch = Table<T::Patch>;

    fn settle(table: &Self::Patch, site: Site, settler: &mut Settler) -> Option<Self> {
        if let Some((_, extra)) = table.rows().get_index(site.rule.most) {
            return settler.too_many(extra.span, site);
        }
        let rows = table.rows().iter().filter_map(|(&id, row)| {
            let owner = Spanned::new(id, row.span);
            if let Some(kind) = site.rule.keys[0] {
                let known = !settler.references.is_removed(kind, id)
                    && settler.references.note(kind, owner, site.rule.lenient);
                known.then_some(())?;
            }
            let site = Site { owner: Some(owner), rule: site.rule.for_rows(), ..site };
            let outer = std::mem::take(&mut settler.lacking);
            let value = T::settle(&row.value, site, settler);
            let lacking = std::mem::replace(&mut settler.lacking, outer);
            if !lacking.is_empty() {
                settler.refuse_row(owner, lacking, table);
            }
            Some((id, value?))
        });
        Some(rows.collect())
    }
}

impl Value for bool {}

impl Value for i32 {
    fn check(&self, span: Span, rule: Rule, settler: &mut Settler) {
        settler.number(*self, span, rule.range);
    }
}

impl Value for Symbol {
    fn check(&self, span: Span, rule: Rule, settler: &mut Settler) {
        const LONGEST: usize = 4000;
        match rule.names {
            Some(kind) => settler.name(*self, span, kind),
            None if self.as_str().len() > LONGEST => {
                settler.refuse(Diagnostic::error(format!("this text is over {LONGEST} bytes long")).at(span));
            }
            None => {}
        }
    }

    fn as_id(&self) -> Option<Id> {
        Some(*self)
    }
}

impl<A: Value, B: Value> Value for (A, B) {
    fn check(&self, span: Span, rule: Rule, settler: &mut Settler) {
        self.0.check(span, rule, settler);
        self.1.check(span, rule, settler);
    }
}
