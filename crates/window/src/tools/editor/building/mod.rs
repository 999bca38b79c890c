//! The building's page: a palette, and the world at the playhead to build in.

mod handling;
mod outlines;
pub mod palette;
mod pictures;
mod viewport;

use bevy::prelude::{InMut, Res, ResMut, Single};
use bevy_egui::egui::{CentralPanel, Frame, Panel, Sense, Ui};
use skoolyard_content::{Id, Point};
use skoolyard_maker::Path;
use skoolyard_maker::build::{Part, Placed};
use skoolyard_scenery::palette as inks;

use self::handling::Drag;
pub use self::pictures::{Pictures, Subject};
use self::viewport::Viewport;
use super::workshop::Workshop;
use super::{Editor, Page};
use crate::Stage;
use crate::drawing::Art;
use crate::tools::overlays::Overlay;
use crate::tools::route::route;
use crate::tools::toolkit::colour;

const OVERLAYS: [Overlay; 5] =
    [Overlay::Sight, Overlay::Hearing, Overlay::Danger, Overlay::Water, Overlay::Floors];

pub struct Site {
    pub hand: Hand,
    /// Someone who is kept in view.
    pub followed: Option<Id>,
    /// Whether the view is to take in the whole building, once that is of the latest edit.
    pub is_to_be_fitted: bool,
    viewport: Viewport,
    overlays: Vec<Overlay>,
    drag: Option<Drag>,
    order: palette::Order,
    shows_list: bool,
}

/// What a click in the picture does.
#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    Select,
    Placing(Part),
    PuttingHero,
    /// With the two ends, as they are chosen.
    FindingWay(Option<Point>, Option<Point>),
}

impl Default for Site {
    fn default() -> Self {
        Self {
            hand: Hand::Select,
            followed: None,
            is_to_be_fitted: false,
            viewport: Viewport::default(),
            overlays: vec![Overlay::Water],
            drag: None,
            order: palette::Order::default(),
            shows_list: false,
        }
    }
}

impl Site {
    pub fn look_at(&mut self, plan: &[Placed], path: &Path) {
        if let Some(placed) = plan.iter().find(|placed| placed.path == *path) {
            self.viewport.wanted = Some(outlines::area(placed.part, placed.from, placed.to));
        }
    }
}

impl Hand {
    pub fn advice(self) -> String {
        match self {
            Self::Select => {
                "Click to select. Drag what is selected to move it, or anywhere else to look round.".into()
            }
            Self::Placing(part) if part.is_stretched() => {
                format!("Click where the {} goes, or drag from one end to the other.", part.noun())
            }
            Self::Placing(part) => format!("Click where the {} goes.", part.noun()),
            Self::PuttingHero => {
                "Click where the hero is to be at the playhead, and then Play or Solve.".into()
            }
            Self::FindingWay(None, _) => {
                "Click where the way starts. It is for whoever is selected, or else the hero.".into()
            }
            Self::FindingWay(_, None) => "Click where the way ends.".into(),
            Self::FindingWay(..) => {
                "Drag the playhead to see the way change, or click to start another.".into()
            }
        }
    }
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    editor: Single<&Editor>,
    workshop: ResMut<Workshop>,
    (stage, art): (Option<Res<Stage>>, Res<Art>),
) {
    if editor.page != Page::Build {
        return;
    }
    let workshop = workshop.into_inner();
    Panel::left("palette").resizable(false).exact_size(176.0).show(ui, |ui| palette::show(ui, workshop));
    Panel::top("building tools")
        .exact_size(28.0)
        .show(ui, |ui| ui.horizontal_centered(|ui| tools(ui, workshop)));
    CentralPanel::default().frame(Frame::NONE.fill(colour(inks::INK))).show(ui, |ui| match stage {
        Some(stage) if workshop.day.school().is_some() => picture(ui, workshop, &stage, &art),
        _ if workshop.survey.has_error => {
            _ = ui.centered_and_justified(|ui| {
                ui.label("The building is shown once the mistakes on the right are mended.")
            })
        }
        _ => _ = ui.centered_and_justified(|ui| ui.spinner()),
    });
}

fn tools(ui: &mut Ui, Workshop { site, survey, news, .. }: &mut Workshop) {
    ui.spacing_mut().item_spacing.x = 5.0;
    let hands = [
        (Hand::Select, "Select"),
        (Hand::PuttingHero, "Put the hero"),
        (Hand::FindingWay(None, None), "Find a way"),
    ];
    for (hand, label) in hands {
        if ui
            .selectable_label(std::mem::discriminant(&hand) == std::mem::discriminant(&site.hand), label)
            .clicked()
        {
            (site.hand, *news) = (hand, None);
        }
    }
    ui.separator();
    survey.game().into_iter().for_each(|game| Overlay::switches(ui, &OVERLAYS, game, &mut site.overlays));
    ui.separator();
    site.viewport.buttons(ui);
}

fn picture(ui: &mut Ui, workshop: &mut Workshop, stage: &Stage, art: &Art) {
    let selected = workshop.selected_id();
    if workshop.is_settled() && std::mem::take(&mut workshop.site.is_to_be_fitted) {
        workshop.site.viewport.is_to_fit = true;
    }
    let Workshop { site, day, pictures, .. } = &mut *workshop;
    let Some(school) = day.school() else { return };
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
    if let Some(at) = site.followed.and_then(|who| school.place(who)) {
        site.viewport.wanted = Some(outlines::area(Part::Person, at, at));
    }
    let sheet = site.viewport.sheet(painter, &response, school);
    let drawn = pictures.draw(&sheet, stage, art, school);
    site.overlays.iter().for_each(|overlay| overlay.draw(&sheet, school, selected));
    if let Some(actor) = selected.and_then(|id| school.actor(id)) {
        sheet.path(&route(school, &actor), colour(inks::YELLOW));
    }
    outlines::draw(&sheet, workshop, &drawn);
    handling::handle(&response, &sheet, workshop, art, &drawn);
}
