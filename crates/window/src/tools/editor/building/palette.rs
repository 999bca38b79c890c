//! What can be added, and the name and the look of whatever is about to be.

use bevy_egui::egui::{Button, ScrollArea, Sense, TextEdit, TextWrapMode, Ui, vec2};
use skoolyard_content::{Id, Point};
use skoolyard_maker::Project;
use skoolyard_maker::build::{self, Part};
use skoolyard_maker::recipes::Recipe;
use skoolyard_scenery::palette;

use super::super::contents;
use super::super::dialogs::Dialog;
use super::super::workshop::Workshop;
use super::{Hand, Subject};
use crate::drawing::Art;
use crate::tools::forms::spoken;
use crate::tools::toolkit::colour;
use crate::tools::widgets::{heading, row, subheading};

const SHELVES: [(&str, &[Part]); 2] = [
    (
        "Building",
        &[
            Part::Room,
            Part::Floor,
            Part::Stairs,
            Part::Ladder,
            Part::Door,
            Part::Wall,
            Part::Region,
            Part::Place,
        ],
    ),
    ("People and things", &[Part::Person, Part::Thing, Part::Prop, Part::HidingPlace]),
];

/// The part that is about to be added.
#[derive(Default)]
pub struct Order {
    pub name: String,
    pub look: Option<String>,
    /// Whether it is being dragged from the palette.
    pub is_carried: bool,
    looks: Vec<String>,
    is_look_chosen: bool,
    sought: String,
    /// Whether the cursor has yet to be put in its name.
    is_new: bool,
    /// The latest ends that were asked about, and what they snap to.
    snapped: Option<([Point; 2], Result<(Point, Point), String>)>,
}

impl Order {
    pub fn snapped(
        &mut self,
        project: &Project,
        part: Part,
        from: Point,
        to: Point,
    ) -> Result<(Point, Point), String> {
        self.snapped.take_if(|(ends, _)| *ends != [from, to]);
        let snap = || ([from, to], build::snap(project, part, from, to).map_err(|error| error.to_string()));
        self.snapped.get_or_insert_with(snap).1.clone()
    }

    /// One that is called by a word of its name, or else the first.
    fn likeliest_look(&self) -> Option<&String> {
        let name = self.name.to_lowercase();
        let is_named = |look: &&String| {
            let own = look.rsplit('/').next().unwrap_or(look).to_lowercase();
            name.split_whitespace().any(|word| word == own)
        };
        self.looks.iter().find(is_named).or(self.looks.first())
    }

    pub fn picture(&self, art: &Art, part: Part) -> Option<Subject> {
        picture(art, part, self.look.as_ref()?)
    }
}

fn picture(art: &Art, part: Part, look: &str) -> Option<Subject> {
    match part {
        Part::Person => Subject::likeness(art, Id::new(look)),
        Part::Prop | Part::Thing | Part::HidingPlace => Some(Subject::Piece(Id::new(look))),
        _ => None,
    }
}

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.selectable_value(&mut workshop.site.shows_list, false, "Add");
        ui.selectable_value(&mut workshop.site.shows_list, true, "List everything");
    });
    ScrollArea::vertical().id_salt(workshop.site.shows_list).auto_shrink(false).show(ui, |ui| {
        if workshop.site.shows_list { contents::show(ui, workshop) } else { shelves(ui, workshop) }
    });
}

fn shelves(ui: &mut Ui, workshop: &mut Workshop) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    let width = ui.available_width();
    for (title, parts) in SHELVES {
        subheading(ui, title);
        ui.horizontal_wrapped(|ui| {
            for &part in parts {
                let button =
                    Button::new(spoken(part.noun())).selected(workshop.site.hand == Hand::Placing(part));
                let button =
                    ui.add(button.min_size(vec2(width / 2.0 - 3.0, 26.0)).sense(Sense::click_and_drag()));
                if button.clicked() || button.drag_started() {
                    workshop.settle();
                    let (looks, is_carried) = (build::looks(&workshop.project, part), button.drag_started());
                    workshop.site.order = Order {
                        look: looks.first().cloned(),
                        looks,
                        is_carried,
                        is_new: true,
                        ..Order::default()
                    };
                    (workshop.site.hand, workshop.news) = (Hand::Placing(part), None);
                }
            }
        });
    }
    subheading(ui, "Caper");
    for recipe in Recipe::ALL {
        if ui.add(Button::new(recipe.title()).wrap().min_size(vec2(width - 2.0, 26.0))).clicked() {
            workshop.finish();
            workshop.ask(Dialog::recipe(&workshop.project, recipe));
        }
    }
}

/// The panel on the right, while a part is being placed.
pub fn options(ui: &mut Ui, workshop: &mut Workshop, art: &Art) {
    let Workshop { site, pictures, .. } = workshop;
    let (Hand::Placing(part), order) = (site.hand, &mut site.order) else { return };
    if ui.button("Cancel").clicked() {
        site.hand = Hand::Select;
    }
    heading(ui, &format!("A new {}", part.noun()));
    ui.colored_label(colour(palette::GREEN), "Type its name, if you like. Then click in the picture.");
    row(ui, "Name", |ui| {
        let name = ui.add(TextEdit::singleline(&mut order.name).desired_width(f32::INFINITY));
        if std::mem::take(&mut order.is_new) {
            name.request_focus();
        }
        if name.changed() && !order.is_look_chosen {
            order.look = order.likeliest_look().cloned();
        }
    });
    if !order.looks.is_empty() {
        row(ui, "Look", |ui| {
            _ = ui.add(TextEdit::singleline(&mut order.sought).hint_text("Search, or pick one below"))
        });
    }
    let sought = order.sought.trim().to_lowercase();
    let mut found = Vec::from_iter(order.looks.iter().filter(|look| look.to_lowercase().contains(&sought)));
    if found.is_empty() && !order.looks.is_empty() {
        ui.weak("No picture is called that, so here are all of them.");
        found.extend(&order.looks);
    }
    ui.horizontal_wrapped(|ui| {
        for look in found {
            let subject = picture(art, part, look);
            let button = if subject.is_some() {
                Button::new("").min_size(vec2(52.0, 60.0))
            } else {
                Button::new(look)
            };
            let button =
                ui.add(button.selected(order.look.as_ref() == Some(look)).wrap_mode(TextWrapMode::Extend));
            if let Some(subject) = subject.filter(|_| ui.is_rect_visible(button.rect)) {
                pictures.thumbnail(ui.painter(), art, subject, button.rect.shrink(2.0));
            }
            if button.on_hover_text(look).clicked() {
                (order.look, order.is_look_chosen) = (Some(look.clone()), true);
            }
        }
    });
}
