//! The wiring page: who sets and who reads each variable, stimulus and signal, and how each stands at the playhead.

use std::sync::Arc;

use bevy::prelude::{DetectChanges, InMut, Local, ResMut, Single};
use bevy_egui::egui::{Button, CentralPanel, Key, Label, Panel, RichText, ScrollArea, TextEdit, Ui};
use skoolyard_content::Id;
use skoolyard_content::layer::Kind;
use skoolyard_maker::{Orphan, Path, Project, Source, Wire, path};
use skoolyard_scenery::palette;
use skoolyard_sim::School;

use super::background::{Enquiry, discard};
use super::dialogs::{Dialog, news_of};
use super::survey::entry_of;
use super::workshop::Workshop;
use super::{Editor, Page, forms};
use crate::tools::forms::spoken;
use crate::tools::toolkit::colour;
use crate::tools::widgets::{code, heading, rows, short_path, subheading};

/// The most setters, or readers, that are listed.
const MOST_LISTED: usize = 60;

#[derive(Default)]
pub(super) struct Board {
    wires: Enquiry<Arc<[Wire]>>,
    /// The wires that `ends` is of.
    shown: Arc<[Wire]>,
    search: String,
    shows_only_orphans: bool,
    chosen: Option<(Kind, String)>,
    /// What sets the chosen one and what reads it, with the lines that say so.
    ends: Option<[Vec<(Path, Option<Source>)>; 2]>,
    new_id: String,
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    editor: Single<&Editor>,
    workshop: ResMut<Workshop>,
    mut board: Local<Board>,
) {
    if workshop.is_added() {
        *board = Board::default();
    }
    if editor.page != Page::Wiring {
        return;
    }
    let (workshop, board) = (workshop.into_inner(), &mut *board);
    let wires = board.wires.follow(&workshop.project, |project| project.wiring().into());
    if let Some(wires) = wires.filter(|wires| !Arc::ptr_eq(wires, &board.shown)).cloned() {
        board.take_in(workshop, wires);
    }
    Panel::left("wires").resizable(false).exact_size(300.0).show(ui, |ui| board.list(ui, workshop));
    CentralPanel::default().show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| board.detail(ui, workshop));
    });
}

impl Board {
    /// A chosen wire that has been renamed stays chosen.
    fn take_in(&mut self, workshop: &mut Workshop, wires: Arc<[Wire]>) {
        discard(std::mem::replace(&mut self.shown, wires));
        self.ends = None;
        if let Some((kind, _)) =
            self.chosen.clone().filter(|_| !self.shown.iter().any(|it| self.is_chosen(it)))
        {
            self.choose(workshop, kind, self.new_id.trim().into());
        }
    }

    fn list(&mut self, ui: &mut Ui, workshop: &mut Workshop) {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            ui.label("Add a");
            for table in ["variables", "stimuli", "rules", "quests"].map(|table| path![table]) {
                if ui.button(forms::noun(&table)).clicked() {
                    workshop.ask(Dialog::add(table));
                }
            }
        });
        ui.add(TextEdit::singleline(&mut self.search).hint_text("Find").desired_width(f32::INFINITY));
        let orphans = self.shown.iter().filter(|wire| wire.orphan().is_some()).count();
        ui.checkbox(&mut self.shows_only_orphans, format!("Only the orphans ({orphans})"));
        ui.separator();

        let search = self.search.to_lowercase();
        let is_shown = |wire: &&Wire| {
            wire.id.to_lowercase().contains(&search) && (wire.orphan().is_some() || !self.shows_only_orphans)
        };
        let (shown, mut clicked) = (Vec::from_iter(self.shown.iter().filter(is_shown)), None);
        let school = workshop.day.school();
        let in_the_air = Vec::from_iter(school.into_iter().flat_map(School::emissions).map(|it| it.stimulus));
        rows(ui, ScrollArea::vertical(), shown.len(), |ui, index| {
            let wire = shown[index];
            let ink = if wire.orphan().is_some() { palette::PINK } else { palette::WHITE };
            ui.add_sized([56.0, 15.0], Label::new(RichText::new(wire.kind.noun()).weak()));
            if ui.selectable_label(self.is_chosen(wire), RichText::new(&wire.id).color(colour(ink))).clicked()
            {
                clicked = Some((wire.kind, wire.id.clone()));
            }
            if let Some(state) = school.and_then(|school| state(school, &in_the_air, wire)) {
                ui.label(code(state).color(colour(palette::GREEN)));
            }
        });
        if let Some((kind, id)) = clicked {
            self.choose(workshop, kind, id);
        }
    }

    fn is_chosen(&self, wire: &Wire) -> bool {
        self.chosen.as_ref().is_some_and(|(kind, id)| (*kind, id) == (wire.kind, &wire.id))
    }

    fn choose(&mut self, workshop: &mut Workshop, kind: Kind, id: String) {
        let mut declarations = kind.tables().iter().map(|table| path![*table, &id]);
        if let Some(row) = declarations.find(|row| workshop.project.get(row).is_some()) {
            workshop.select(row);
        }
        (self.new_id, self.chosen, self.ends) = (id.clone(), Some((kind, id)), None);
    }

    fn detail(&mut self, ui: &mut Ui, workshop: &mut Workshop) {
        let Some(wire) = self.shown.iter().find(|wire| self.is_chosen(wire)) else {
            ui.label(
                "Pick one on the left to see what sets it and what reads it. Its value follows the playhead.",
            );
            ui.label("An orphan, in pink, is set and never read, or read and never set.");
            return;
        };
        heading(ui, &format!("{}: {}", spoken(wire.kind.noun()), wire.id));
        if let Some(orphan) = wire.orphan() {
            let words = match orphan {
                Orphan::NeverSet => "Nothing sets it.",
                Orphan::NeverRead => "Nothing reads it.",
                Orphan::Unused => "Nothing sets it or reads it.",
            };
            ui.colored_label(colour(palette::PINK), words);
        }
        let is_renamed = ui.horizontal(|ui| {
            let field = ui.add(TextEdit::singleline(&mut self.new_id).desired_width(180.0));
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let is_new = self.new_id.trim() != wire.id;
            ui.add_enabled(is_new, Button::new("Rename it everywhere")).clicked() || is_new && is_entered
        });

        let ends = self.ends.get_or_insert_with(|| {
            let sourced = |path: &Path| (entry_of(path), workshop.project.source(path));
            [&wire.set_by, &wire.read_by].map(|paths| paths.iter().take(MOST_LISTED).map(sourced).collect())
        });
        let sides = [("Set by", wire.set_by.len()), ("Read by", wire.read_by.len())];
        for ((title, count), ends) in sides.into_iter().zip(&*ends).filter(|(_, ends)| !ends.is_empty()) {
            subheading(ui, &format!("{title} ({count})"));
            for (entry, source) in ends {
                ui.horizontal(|ui| {
                    forms::link(ui, workshop, entry);
                    source.iter().for_each(|source| line(ui, source));
                });
            }
        }
        if !wire.scripts.is_empty() {
            subheading(ui, "Scripts that may set it or read it");
            wire.scripts.iter().take(MOST_LISTED).for_each(|source| line(ui, source));
        }

        if is_renamed.inner {
            let (kind, old, new) = (wire.kind, wire.id.clone(), self.new_id.trim().to_owned());
            let rename = move |project: &mut Project| project.rename_name(kind, &old, &new);
            workshop.undertake(rename, |workshop, renamed| workshop.news = Some(news_of(&renamed)));
        }
    }
}

/// How it stands just now, if there is anything to say.
fn state(school: &School, in_the_air: &[Id], wire: &Wire) -> Option<String> {
    let id = Id::existing(&wire.id)?;
    match wire.kind {
        Kind::Variable => {
            school.game().variables.contains_key(&id).then(|| format!("= {}", school.variable(id)))
        }
        Kind::Stimulus => in_the_air.contains(&id).then(|| "in the air".into()),
        _ => school.is_signal_up(id).then(|| "up".into()),
    }
}

fn line(ui: &mut Ui, Source { file, line, text, .. }: &Source) {
    ui.add(Label::new(code(format!("{}:{line}  {text}", short_path(file))).weak()).wrap());
}
