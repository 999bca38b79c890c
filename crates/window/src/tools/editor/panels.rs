//! The panels that every page has: the timeline below, and whatever is selected on the right.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Label, Panel, RichText, ScrollArea, Ui};
use skoolyard_scenery::palette as inks;

use super::building::{Hand, palette};
use super::workshop::{Subject, Workshop};
use super::{Editor, Page, day, forms, overview, problems};
use crate::Session;
use crate::drawing::Art;
use crate::tools::inspector::UNDER_THE_GAME;
use crate::tools::toolkit::colour;

/// The seconds without a key after which what has been typed is written.
const PAUSE: f64 = 0.05;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    editor: Single<&Editor>,
    workshop: ResMut<Workshop>,
    (art, session): (Res<Art>, Option<Res<Session>>),
    mut typed_at: Local<f64>,
) {
    let workshop = workshop.into_inner();
    let height = workshop.survey.game().filter(|game| !game.days.is_empty()).map(|game| day::height(game));
    if editor.page.is_play() {
        if editor.page == Page::Play && height.is_some() && session.is_some_and(|session| session.is_trial) {
            Panel::bottom("live timeline")
                .exact_size(UNDER_THE_GAME)
                .show(ui, |ui| day::show_live(ui, workshop));
        }
        return;
    }
    if let Some(height) = height {
        let timeline =
            Panel::bottom("timeline").resizable(true).default_size(height).size_range(110.0..=420.0);
        timeline.show(ui, |ui| day::show(ui, workshop));
    }
    workshop.day.follow_playhead();
    Panel::right("subject").resizable(false).exact_size(372.0).show(ui, |ui| {
        ui.add_space(4.0);
        problems::show(ui, workshop);
        ScrollArea::vertical().id_salt(workshop.selection()).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = [6.0, 5.0].into();
            match workshop.subject.clone() {
                _ if matches!(workshop.site.hand, Hand::Placing(_)) => palette::options(ui, workshop, &art),
                Subject::Overview => overview::show(ui, workshop),
                Subject::Entry(path) => forms::show(ui, workshop, &art, &path),
                Subject::Solution => day::show_solution(ui, workshop),
            }
        });
    });
    Panel::bottom("news").exact_size(24.0).show(ui, |ui| {
        let words = match &workshop.news {
            Some(Ok(news)) => RichText::new(news).color(colour(inks::GREEN)),
            Some(Err(refusal)) => RichText::new(refusal).color(colour(inks::PINK)),
            None if editor.page == Page::Build => RichText::new(workshop.site.hand.advice()).weak(),
            None => return,
        };
        ui.horizontal_centered(|ui| ui.add(Label::new(words).truncate()));
    });

    let is_key = |event: &Event| matches!(event, Event::Key { .. } | Event::Text(_));
    let (now, is_typing, is_dragging) =
        ui.input(|it| (it.time, it.events.iter().any(is_key), it.pointer.any_down()));
    if is_typing {
        *typed_at = now;
    }
    let is_in_a_field = ui.memory(|memory| memory.focused().is_some());
    if !is_dragging && (!is_in_a_field || now >= *typed_at + PAUSE) {
        workshop.settle();
    }
    if !is_in_a_field {
        workshop.project.end_gesture();
    }
}
