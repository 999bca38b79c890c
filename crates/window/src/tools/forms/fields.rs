//! The widget for each shape of value.

use std::cell::RefCell;

use bevy_egui::egui::{self, DragValue, TextEdit, Ui};
use skoolyard_content::Interval;
use skoolyard_content::layer::Kind;
use skoolyard_content::schema::{Colour, Time};
use skoolyard_content::shape::{Part, Shape};
use skoolyard_maker::{Fields, Value};

use super::picker::Picker;
use super::{Caption, Dialect, Form, Owner, help, spoken};
use crate::tools::widgets::{cards, comma_box, growing_box, lines, row, subheading};

/// The fields that are shown even while they are left out: of a game, and of a quest.
const USUAL: &str = "name label job goal on until when then steps lever look piece";
const USUAL_IN_QUESTS: &str = "title intro hints objects actions at portable sprite text when say then";
/// The lists of words that are typed with commas between.
const WORDS: [&str; 4] = ["verbs", "names", "adjectives", "prepositions"];
/// In a form that is this wide, a list goes beside its label and not under it.
const WIDE: f32 = 480.0;
const NARROWEST_BOX: f32 = 140.0;

/// Shows the fields that matter, and the rest too once a box under them is ticked.
pub fn each_shown(
    ui: &mut Ui,
    parts: &[Part],
    dialect: Dialect,
    is_written: impl Fn(&Part) -> bool,
    mut show: impl FnMut(&mut Ui, &Part),
) {
    let id = ui.id().with("shows every field");
    let mut shows_all = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let usual = if dialect == Dialect::Quest { USUAL_IN_QUESTS } else { USUAL };
    let matters =
        |part: &Part| part.is_required || usual.split(' ').any(|it| it == part.name) || is_written(part);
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
    /// A field under its own name and help, which may be left out. Says whether it was changed.
    pub fn field(&mut self, ui: &mut Ui, part: &Part, shape: &Shape, slot: &mut Option<Value>) -> bool {
        let (label, help) = (&spoken(part.name), &help::plainly(part.help, self.host));
        self.captioned(ui, part, shape, &Caption { label, help, example: "" }, slot)
    }

    /// One of the fields of a record, under any caption.
    pub(super) fn field_of(&mut self, ui: &mut Ui, part: &Part, caption: &Caption, fields: &mut Fields) {
        change_field(fields, part, |slot| self.captioned(ui, part, &part.shape, caption, slot));
    }

    pub fn captioned(
        &mut self,
        ui: &mut Ui,
        part: &Part,
        shape: &Shape,
        caption: &Caption,
        slot: &mut Option<Value>,
    ) -> bool {
        let (&Caption { label, help, example }, before) =
            (caption, slot.clone().or_else(|| blank(part, shape)));
        let (mut value, mut is_cleared) = (before.clone(), false);
        let is_clearable = slot.is_some() && !part.is_required && !matches!(shape, Shape::Text | Shape::Bool);
        let is_beside = before.as_ref().is_none_or(|it| !is_bulky(it))
            || WORDS.contains(&part.name)
            || ui.available_width() >= WIDE && matches!(shape, Shape::List(item) if item.parts().is_empty());
        let field = ui.scope(|ui| match (&mut value, shape) {
            (Some(Value::List(words)), _) if WORDS.contains(&part.name) => row(ui, label, |ui| {
                if let Some(typed) = comma_box(ui, words.iter().filter_map(Value::text), example) {
                    *words = typed.into_iter().map(Value::from).collect();
                }
            }),
            (Some(Value::Text(text)), Shape::Text) => {
                row(ui, label, |ui| _ = growing_box(ui, text, example, 1))
            }
            (Some(value), _) if !is_beside => {
                ui.horizontal_wrapped(|ui| {
                    subheading(ui, label);
                    ui.label(egui::RichText::new(help).size(11.0).weak());
                });
                self.block(ui, shape, value);
            }
            (Some(value), _) if is_bulky(value) => {
                row(ui, label, |ui| _ = ui.vertical(|ui| self.block(ui, shape, value)))
            }
            (Some(value), _) => row(ui, label, |ui| {
                self.inline(ui, shape, value);
                if let Some(unit) =
                    help::unit_of(part).filter(|_| matches!(shape, Shape::Number(_) | Shape::Point))
                {
                    ui.weak(help::measure(value.int(), unit, self.host));
                }
                is_cleared = is_clearable && ui.small_button("×").on_hover_text("Leave it out").clicked();
            }),
            (None, Shape::Choice(choice)) => {
                row(ui, label, |ui| value = self.pick_term(ui, choice, "Choose"))
            }
            (None, _) => {
                row(ui, label, |ui| value = ui.button("Set...").clicked().then(|| self.example(shape)))
            }
        });
        if !help.is_empty() && is_beside {
            let label = field.response.rect.with_max_x(field.response.rect.left() + 90.0);
            ui.interact(label, ui.id().with("help"), egui::Sense::hover()).on_hover_text(help);
        }
        let has_changed = is_cleared || value != before;
        if has_changed {
            *slot = value.filter(|value| !is_cleared && (part.is_required || value.text() != Some("")));
        }
        has_changed
    }

    /// Any value, on lines of its own.
    pub(super) fn block(&mut self, ui: &mut Ui, shape: &Shape, value: &mut Value) {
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

    pub(super) fn record(&mut self, ui: &mut Ui, parts: &[Part], fields: &mut Fields) {
        let (written, outer) = (Vec::from_iter(fields.keys().cloned()), self.owner);
        if parts.iter().any(|part| part.name == "portable") {
            self.owner = Owner::Object;
        }
        ui.indent(ui.next_auto_id(), |ui| {
            let is_written = |part: &Part| written.iter().any(|it| it == part.name);
            each_shown(ui, parts, self.host.dialect(), is_written, |ui, part| {
                change_field(fields, part, |slot| self.field(ui, part, &part.shape, slot));
            });
        });
        self.owner = outer;
    }

    fn list(&mut self, ui: &mut Ui, shape: &Shape, items: &mut Vec<Value>) {
        ui.push_id(ui.next_auto_id(), |ui| {
            match shape {
                Shape::Record(_) if shape.part("verbs").is_some() => {
                    return self.actions(ui, self.owner, items);
                }
                Shape::Record(_) => cards(ui, "items", items, |ui, item| self.block(ui, shape, item)),
                _ => lines(ui, items, |ui, item| self.block(ui, shape, item)),
            }
            let new = match shape {
                Shape::Choice(choice) => self.add_term(ui, choice),
                Shape::Name(kind) => self.pick_name(ui, *kind, "Add one").map(Value::from),
                _ => ui.button("Add one").clicked().then(|| self.example(shape)),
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
        if let Some(key) = (Picker { is_free: true, portray: None }).show(ui, "Add one", Vec::new) {
            rows.entry(key).or_insert_with(|| self.example(shape));
        }
    }

    /// A value that fits in a line. One that is not of its shape can be mended as RON.
    pub(super) fn inline(&mut self, ui: &mut Ui, shape: &Shape, value: &mut Value) {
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
            (Shape::Text | Shape::File, Value::Text(text)) => {
                if ui.available_size_before_wrap().x < NARROWEST_BOX {
                    ui.end_row();
                }
                growing_box(ui, text, "", 1);
            }
            (Shape::Name(kind), Value::Text(name)) => {
                let shown = if name.is_empty() { "none".into() } else { self.host.called(*kind, name) };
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
            (Shape::Choice(choice), value @ Value::Term(..)) => self.short_term(ui, choice, value),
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

    /// Gives the ID that was picked, which may be of something new.
    pub fn pick_name(&mut self, ui: &mut Ui, kind: Kind, shown: &str) -> Option<String> {
        let (is_free, host) = (self.host.can_make(kind), RefCell::new(&mut *self.host));
        let mut portray =
            |painter: &egui::Painter, id: &str, area| host.borrow_mut().portray(painter, kind, id, area);
        let has_pictures = matches!(kind, Kind::Piece | Kind::Sprites);
        let picker = Picker { is_free, portray: if has_pictures { Some(&mut portray) } else { None } };
        let picked = picker.show(ui, shown, || host.borrow().offers(kind))?;
        let is_new = is_free && self.host.offers(kind).iter().all(|it| it.id != picked);
        Some(if is_new { self.host.make(kind, &picked) } else { picked })
    }
}

/// `change` says whether it has.
fn change_field(fields: &mut Fields, part: &Part, change: impl FnOnce(&mut Option<Value>) -> bool) {
    let mut slot = fields.get(part.name).cloned();
    if change(&mut slot) {
        match slot {
            Some(value) => fields.insert(part.name.into(), value),
            None => fields.shift_remove(part.name),
        };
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
