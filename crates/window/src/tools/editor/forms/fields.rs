//! The widget for each shape of value.

use bevy_egui::egui::{self, DragValue, TextEdit, Ui};
use skoolyard_content::layer::Kind;
use skoolyard_content::schema::{Colour, Time};
use skoolyard_content::shape::{Part, Shape};
use skoolyard_content::{Id, Interval};
use skoolyard_maker::{Fields, Path, Project, Value};

use super::super::building::{Pictures, Subject};
use super::picker::Picker;
use super::{called, example, spoken};
use crate::drawing::Art;
use crate::tools::widgets::{cards, growing_box, row, subheading};

/// The fields that are shown even while they are left out.
const USUAL: [&str; 12] =
    ["name", "label", "job", "goal", "on", "until", "when", "then", "steps", "lever", "look", "piece"];

pub struct Form<'a> {
    pub project: &'a Project,
    pub art: &'a Art,
    pub pictures: &'a mut Pictures,
    pub entry: &'a Path,
}

/// Shows the fields that matter, and the rest too once a box under them is ticked.
pub fn each_shown(
    ui: &mut Ui,
    parts: &[Part],
    is_written: impl Fn(&Part) -> bool,
    mut show: impl FnMut(&mut Ui, &Part),
) {
    let id = ui.id().with("shows every field");
    let mut shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let matters = |part: &Part| part.is_required || USUAL.contains(&part.name) || is_written(part);
    for part in parts.iter().filter(|part| shows_all || matters(part)) {
        steadily(ui, part.name, |ui| show(ui, part));
    }
    if !parts.iter().all(matters) && ui.checkbox(&mut shows_all, "Show every field").changed() {
        ui.data_mut(|data| data.insert_temp(id, shows_all));
    }
}

/// Widgets that keep their IDs, and so the cursor, while others come and go before them.
pub fn steadily<T>(ui: &mut Ui, name: &str, show: impl FnOnce(&mut Ui) -> T) -> T {
    ui.scope_builder(egui::UiBuilder::new().id(ui.id().with(name)), show).inner
}

/// Whether it needs lines of its own.
pub fn is_bulky(value: &Value) -> bool {
    match value {
        Value::List(_) | Value::Table(_) | Value::Record(..) => true,
        Value::Term(_, arguments) => arguments.iter().any(is_bulky),
        _ => false,
    }
}

/// What a field shows while it is left out, unless that is nothing at all.
fn blank(part: &Part, shape: &Shape) -> Option<Value> {
    match shape {
        Shape::Record(_) => Some(Value::Record(String::new(), Fields::default())),
        _ if let Some(default) = &part.default => Value::parse(default),
        Shape::List(_) => Some(Value::List(Vec::new())),
        Shape::Table(..) => Some(Value::Table(Fields::default())),
        Shape::Text | Shape::Name(_) => Some("".into()),
        _ => None,
    }
}

impl Form<'_> {
    /// A labelled field, which may be left out. Says whether it was changed.
    pub fn field(&mut self, ui: &mut Ui, part: &Part, shape: &Shape, slot: &mut Option<Value>) -> bool {
        let (label, before) = (spoken(part.name), slot.clone().or_else(|| blank(part, shape)));
        let (mut value, mut is_cleared) = (before.clone(), false);
        let is_clearable = slot.is_some() && !part.is_required && !matches!(shape, Shape::Text | Shape::Bool);
        let field = ui.scope(|ui| match &mut value {
            Some(value) if is_bulky(value) => {
                ui.horizontal_wrapped(|ui| {
                    subheading(ui, &label);
                    ui.label(egui::RichText::new(part.help).size(11.0).weak());
                });
                self.block(ui, shape, value);
            }
            Some(value) => row(ui, &label, |ui| {
                self.inline(ui, shape, value);
                is_cleared = is_clearable && ui.small_button("×").on_hover_text("Leave it out").clicked();
            }),
            None => row(ui, &label, |ui| {
                value = ui.button("Set...").clicked().then(|| example(self.project, shape))
            }),
        });
        if !part.help.is_empty() && !before.as_ref().is_some_and(is_bulky) {
            let label = field.response.rect.with_max_x(field.response.rect.left() + 90.0);
            ui.interact(label, ui.id().with("help"), egui::Sense::hover()).on_hover_text(part.help);
        }
        let has_changed = is_cleared || value != before;
        if has_changed {
            *slot = value.filter(|value| !is_cleared && (part.is_required || value.text() != Some("")));
        }
        has_changed
    }

    /// Any value, on lines of its own.
    pub fn block(&mut self, ui: &mut Ui, shape: &Shape, value: &mut Value) {
        match (shape, value) {
            (Shape::Record(parts), Value::Record(_, fields)) => self.record(ui, parts, fields),
            (Shape::List(item), Value::List(items)) => self.list(ui, item, items),
            (Shape::Table(_, shape), Value::Table(rows)) => self.rows(ui, shape, rows),
            (Shape::Choice(choice), value @ (Value::Term(..) | Value::Record(..))) => {
                self.term(ui, choice, value)
            }
            (Shape::Tuple(shapes), Value::Term(_, items)) if items.iter().any(is_bulky) => {
                shapes.iter().zip(items).for_each(|(shape, item)| self.block(ui, shape, item));
            }
            (_, value) => _ = ui.horizontal_wrapped(|ui| self.inline(ui, shape, value)),
        }
    }

    pub fn record(&mut self, ui: &mut Ui, parts: &[Part], fields: &mut Fields) {
        let written = Vec::from_iter(fields.keys().cloned());
        ui.indent(ui.next_auto_id(), |ui| {
            each_shown(
                ui,
                parts,
                |part| written.iter().any(|it| it == part.name),
                |ui, part| {
                    let mut slot = fields.get(part.name).cloned();
                    if self.field(ui, part, &part.shape, &mut slot) {
                        match slot {
                            Some(value) => fields.insert(part.name.into(), value),
                            None => fields.shift_remove(part.name),
                        };
                    }
                },
            );
        });
    }

    fn list(&mut self, ui: &mut Ui, shape: &Shape, items: &mut Vec<Value>) {
        ui.push_id(ui.next_auto_id(), |ui| {
            cards(ui, "items", items, |ui, item| self.block(ui, shape, item));
            let new = match shape {
                Shape::Choice(choice) => self.pick_term(ui, choice, None),
                Shape::Name(kind) => self.pick_name(ui, *kind, "Add one").map(Value::from),
                _ => ui.button("Add one").clicked().then(|| example(self.project, shape)),
            };
            items.extend(new);
        });
    }

    fn rows(&mut self, ui: &mut Ui, shape: &Shape, rows: &mut Fields) {
        rows.retain(|key, value| {
            let row = ui.push_id(key, |ui| {
                let name = ui.horizontal(|ui| (ui.small_button("×").on_hover_text("Remove"), ui.label(key)));
                self.block(ui, shape, value);
                name.inner.0.clicked()
            });
            !row.inner
        });
        if let Some(key) = (Picker { is_free: true, portray: None }).show(ui, "Add a row", Vec::new) {
            rows.entry(key).or_insert_with(|| example(self.project, shape));
        }
    }

    /// A value that fits in a line. One that is not of its shape can be mended as RON.
    pub fn inline(&mut self, ui: &mut Ui, shape: &Shape, value: &mut Value) {
        match (shape, value) {
            (Shape::Bool, Value::Bool(is_on)) => _ = ui.checkbox(is_on, ""),
            (Shape::Number(Interval { min, max }), Value::Int(number)) => {
                ui.add(
                    DragValue::new(number)
                        .range(i64::from(*min)..=i64::from(*max))
                        .clamp_existing_to_range(false)
                        .speed(0.2),
                );
            }
            (Shape::Text | Shape::File, Value::Text(text)) => _ = growing_box(ui, text, "", 1),
            (Shape::Name(kind), Value::Text(name)) => {
                let shown = match name.as_str() {
                    "" => "none".into(),
                    "$me" => "the doer ($me)".into(),
                    "$it" => "the thing ($it)".into(),
                    id => called(self.project, id),
                };
                *name = self.pick_name(ui, *kind, &shown).unwrap_or(name.clone());
            }
            (Shape::Time, Value::Text(time)) => {
                checked_box(ui, time, 56.0, |it| Time::try_from(it.to_owned()).is_ok())
            }
            (Shape::Colour, Value::Text(hex)) => {
                checked_box(ui, hex, 72.0, |it| Colour::try_from(it.to_owned()).is_ok())
            }
            (Shape::Point | Shape::Interval, Value::Term(_, numbers)) => {
                let labels = if matches!(shape, Shape::Point) { ["x", "y"] } else { ["from", "to"] };
                for (label, number) in labels.into_iter().zip(numbers) {
                    ui.weak(label);
                    self.inline(ui, &Shape::Number(Interval::new(i32::MIN, i32::MAX)), number);
                }
            }
            (Shape::Tuple(shapes), Value::Term(_, items)) => {
                shapes.iter().zip(items).for_each(|(shape, item)| self.inline(ui, shape, item));
            }
            (Shape::Choice(choice), value @ Value::Term(..)) => _ = self.first_line(ui, choice, value),
            (_, value) => {
                let mut ron = value.to_string();
                checked_box(ui, &mut ron, 200.0, |it| Value::parse(it).is_some());
                if ron != value.to_string()
                    && let Some(parsed) = Value::parse(&ron)
                {
                    *value = parsed;
                }
            }
        }
    }

    fn pick_name(&mut self, ui: &mut Ui, kind: Kind, shown: &str) -> Option<String> {
        let Self { project, art, pictures, entry } = self;
        let mut portray = |painter: &egui::Painter, id: &str, area| {
            let subject = if kind == Kind::Piece {
                Some(Subject::Piece(Id::new(id)))
            } else {
                Subject::likeness(art, Id::new(id))
            };
            subject.into_iter().for_each(|subject| pictures.thumbnail(painter, art, subject, area));
        };
        let has_pictures = matches!(kind, Kind::Piece | Kind::Sprites);
        let picker =
            Picker { is_free: kind.is_free(), portray: if has_pictures { Some(&mut portray) } else { None } };
        picker.show(ui, shown, || {
            let words = |id: &String| match (id.as_str(), called(project, id)) {
                ("$me", _) => "$me  (whoever does it)".into(),
                ("$it", _) => "$it  (what it is done to, or was noticed)".into(),
                (id, name) if name == id => name,
                (id, name) => format!("{name}  ({id})"),
            };
            project.names_at(entry, kind).into_iter().map(|id| (id.clone(), words(&id))).collect()
        })
    }
}

/// A box that shows whatever is typed, in pink until it is right, and passes on only what is right.
fn checked_box(ui: &mut Ui, text: &mut String, width: f32, is_right: impl Fn(&str) -> bool) {
    let id = ui.next_auto_id().with("checked");
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|it| it.has_focus(id)));
    let mut typed = typed.unwrap_or_else(|| text.clone());
    let ink = (!is_right(&typed)).then(|| ui.visuals().error_fg_color);
    let field = ui.add(TextEdit::singleline(&mut typed).id(id).desired_width(width).text_color_opt(ink));
    if field.changed() && is_right(&typed) {
        text.clone_from(&typed);
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}
