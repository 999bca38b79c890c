//! The maker: forms for writing an adventure, with a map and the solver's verdict beside them.
//!
//! The forms change a draft. Whenever typing pauses, the draft goes into the [`Document`] as one step
//! for undoing, and is saved.

mod exits;
mod form;
mod map;
mod naming;
mod pages;
mod panels;
mod things;
mod verdict;
mod wording;

use std::env;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, CentralPanel, Panel, ScrollArea, Ui};
use bevy_egui::input::EguiWantsInput;
use skoolyard_content::Id;
use skoolyard_content::adventure::Adventure;
use skoolyard_maker::{Document, Error, Kind, Part, edits};

use self::form::{Form, Wish};
use self::naming::Naming;
use self::verdict::Examiner;
use crate::adventures::{Desk, Story, Trial};
use crate::loading::Catalogue;
use crate::{FrameStep, Tool};

/// The seconds without a key after which what has been typed is saved.
const PAUSE: f64 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Desk::Making), |mut commands: Commands| {
        commands.spawn((Tool::new(show), DespawnOnExit(Desk::Making)));
    })
    // Otherwise egui would go on swallowing the keys that it last wanted.
    .add_systems(OnExit(Desk::Making), |mut commands: Commands| {
        commands.insert_resource(EguiWantsInput::default());
    })
    .add_systems(OnEnter(Desk::Choosing), |mut commands: Commands| commands.remove_resource::<Maker>())
    .add_systems(Update, follow_files.in_set(FrameStep::Respond).run_if(resource_exists::<Maker>));
}

#[derive(Resource)]
pub struct Maker {
    document: Document,
    draft: Adventure,
    part: Part,
    naming: Option<Naming>,
    /// Why the last edit was not made or not saved.
    trouble: Option<Error>,
    examiner: Examiner,
    /// When a key was last pressed, by egui's clock.
    typed_at: f64,
}

impl Maker {
    /// A command that opens the maker on a document.
    pub(crate) fn open(document: Document) -> impl FnOnce(&mut World) {
        move |world| {
            let (draft, examiner) = (document.adventure().clone(), Examiner::default());
            let part = Part::Cover;
            world.insert_resource(Self {
                document,
                draft,
                part,
                naming: None,
                trouble: None,
                examiner,
                typed_at: 0.0,
            });
            world.resource_mut::<NextState<Desk>>().set(Desk::Making);
        }
    }

    fn has_changes(&self) -> bool {
        self.draft != *self.document.adventure()
    }

    /// Writes the draft into the document, and the document to the disk.
    fn save(&mut self) {
        if self.naming.as_ref().is_some_and(Naming::has_left_a_blank) {
            self.naming = None;
        } else if let Err(error) = self.document.edit(&self.draft) {
            self.draft.clone_from(self.document.adventure());
            self.trouble = Some(error);
            return;
        }
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        self.draft.clone_from(self.document.adventure());
        self.trouble = self.document.save().err();
    }

    fn switch_to(&mut self, document: Result<Document, Error>) {
        match document {
            Ok(document) => {
                self.document = document;
                self.start_afresh();
            }
            Err(error) => self.trouble = Some(error),
        }
    }

    /// Carries on in a new folder beside the adventure, leaving that as it is on the disk.
    fn move_to_copy(&mut self) {
        self.switch_to(self.document.copy_into(self.document.path().parent().unwrap_or(Path::new(""))));
    }

    /// Makes sure that everything is on the disk, as a copy if need be, and says whether it is.
    fn keep(&mut self) -> bool {
        self.save();
        if !self.document.is_saved() {
            self.move_to_copy();
        }
        self.document.is_saved()
    }

    fn grant(&mut self, wish: Wish, commands: &mut Commands) {
        match wish {
            Wish::Open(part) => self.part = part,
            Wish::Name(naming) => self.naming = Some(naming),
            Wish::Remove(kind, id) => edits::remove(&mut self.draft, kind, id),
            Wish::Join(from, dir, to) => edits::join(&mut self.draft, from, dir, to),
            Wish::Undo | Wish::Redo => {
                self.save();
                if matches!(wish, Wish::Undo) {
                    self.document.undo()
                } else {
                    self.document.redo()
                }
                self.start_afresh();
            }
            Wish::Play(room) => {
                self.save();
                commands.queue(Story::open(
                    Arc::unwrap_or_clone(self.document.loaded().clone()),
                    Some(Trial(room)),
                ));
            }
            Wish::Save => self.save(),
            Wish::Copy => {
                self.save();
                self.move_to_copy();
            }
            Wish::Reload => self.switch_to(Document::open(self.document.path())),
            Wish::Close if self.keep() => commands.set_state(Desk::Choosing),
            Wish::Close => {}
        }
    }

    fn chosen_room(&self) -> Option<Id> {
        if let Part::Thing(Kind::Room, room) = self.part { Some(room) } else { None }
    }
}

fn show(InMut(ui): InMut<Ui>, mut maker: ResMut<Maker>, mut commands: Commands) {
    let maker = &mut *maker;
    if let Part::Thing(kind, id) = maker.part
        && !edits::ids(&maker.draft, kind).contains(&id)
    {
        maker.part = Part::Cover;
    }
    maker.examiner.follow(maker.document.loaded());
    let mut form = Form::new(&mut maker.draft);
    let width = ui.available_width();
    Panel::top("maker bar").show(ui, |ui| panels::bar(ui, maker, &mut form));
    Panel::left("maker contents").resizable(false).exact_size(width * 0.15).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| panels::contents(ui, maker.part, &mut form));
    });
    Panel::right("maker map").resizable(false).exact_size(width * 0.34).show(ui, |ui| {
        map::show(ui, &maker.draft, maker.chosen_room(), &mut form);
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| maker.examiner.show(ui, &mut form));
    });
    CentralPanel::default().show(ui, |ui| {
        ScrollArea::vertical().id_salt(maker.part).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = [8.0, 6.0].into();
            ui.push_id(maker.part, |ui| pages::show(ui, &mut maker.draft, maker.part, &mut form));
        });
    });
    form.made.iter().for_each(|(kind, id, name)| edits::add(&mut maker.draft, *kind, *id, name));
    naming::show(ui, maker);
    form.wish.into_iter().for_each(|wish| maker.grant(wish, &mut commands));

    let (now, is_typing, is_dragging) =
        ui.input(|it| (it.time, it.events.iter().any(is_key), it.pointer.any_down()));
    if is_typing {
        maker.typed_at = now;
    }
    let is_busy = is_dragging || now < maker.typed_at + PAUSE && ui.memory(|it| it.focused().is_some());
    if !is_busy && maker.has_changes() && !maker.naming.as_ref().is_some_and(Naming::has_left_a_blank) {
        maker.save();
    }
}

const fn is_key(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Key { .. } | egui::Event::Text(_))
}

/// Takes in an edit that was made by hand, if there is nothing here that it would replace.
fn follow_files(catalogue: Res<Catalogue>, mut maker: ResMut<Maker>) {
    if catalogue.is_changed()
        && maker.document.is_saved()
        && !maker.has_changes()
        && maker.document.is_out_of_date()
    {
        let document = Document::open(maker.document.path());
        maker.switch_to(document);
    }
}

/// However the window is closed, what was being typed is kept: on another disk, if its own will not take it.
impl Drop for Maker {
    fn drop(&mut self) {
        if !self.keep()
            && let Some(trouble) = &self.trouble
        {
            match self.document.copy_into(&env::temp_dir()) {
                Ok(copy) => error!("{trouble}, so the edited adventure is in {}", copy.path().display()),
                Err(_) => error!("the adventure's last changes are lost: {trouble}"),
            }
        }
    }
}
