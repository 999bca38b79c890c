//! A game's side of the forms: what there is to pick at one entry.

use bevy_egui::egui::{Painter, Rect};
use skoolyard_content::Id;
use skoolyard_content::layer::Kind;
use skoolyard_maker::{Path, Project, Value, path};

use super::super::building::{Pictures, Subject};
use super::super::workshop::key;
use super::names::{called_at, newest};
use crate::drawing::Art;
use crate::tools::forms::{Dialect, Host, Offer};

pub struct Entry<'a> {
    pub project: &'a Project,
    pub art: &'a Art,
    pub pictures: &'a mut Pictures,
    pub path: &'a Path,
    /// Those that have been named in a pick-list, and are yet to be declared.
    pub new_variables: Vec<String>,
}

impl Host for Entry<'_> {
    fn dialect(&self) -> Dialect {
        match key(self.path, 0) {
            Some("quests") => Dialect::Quest,
            Some("objectives") => Dialect::Objective,
            _ => Dialect::Game,
        }
    }

    fn offers(&self, kind: Kind) -> Vec<Offer> {
        let ids = self.project.names_at(self.path, kind);
        ids.iter().map(|id| Offer::new(id, self.called(kind, id))).collect()
    }

    fn called(&self, _: Kind, id: &str) -> String {
        called_at(self.project, self.path, id)
    }

    fn likeliest(&mut self, kind: Kind) -> String {
        match newest(self.project, self.path, kind) {
            none if none.is_empty() && kind == Kind::Variable => self.make(kind, "Done"),
            id => id,
        }
    }

    fn can_make(&self, kind: Kind) -> bool {
        kind.is_free() || kind == Kind::Variable
    }

    fn make(&mut self, kind: Kind, name: &str) -> String {
        if kind != Kind::Variable {
            return name.into();
        }
        let id = self.project.fresh_id(&path!["variables"], name);
        self.new_variables.push(id.clone());
        id
    }

    fn fresh_award(&self) -> String {
        let quest = self.project.get(self.path).map(Value::compact).unwrap_or_default();
        let mut ids = (1_u64..).map(|count| format!("prize {count}"));
        ids.find(|id| !quest.contains(&format!("{id:?}"))).unwrap_or_default()
    }

    fn ticks_per_second(&self) -> Option<i32> {
        self.project.get_or_default(&path!["settings", "ticks_per_second"])?.int().filter(|ticks| *ticks > 0)
    }

    fn portray(&mut self, painter: &Painter, kind: Kind, id: &str, area: Rect) {
        let subject = match kind {
            Kind::Piece => Some(Subject::Piece(Id::new(id))),
            _ => Subject::likeness(self.art, Id::new(id)),
        };
        subject.into_iter().for_each(|subject| self.pictures.thumbnail(painter, self.art, subject, area));
    }
}
