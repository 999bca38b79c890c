//! The form of whatever is selected, and what goes with it.

mod entry;
mod names;

use bevy_egui::egui::{Button, CollapsingHeader, TextWrapMode, Ui};
use skoolyard_content::schema::Effect;
use skoolyard_content::shape::{Part, Shape};
use skoolyard_content::{Game, Id};
use skoolyard_maker::{Path, Project, Value, build, path, path_of_list};

use self::entry::Entry;
pub use self::names::{called, called_at, name_in, noun, title};
use super::dialogs::Dialog;
use super::survey::entry_of;
use super::workshop::{Subject, Workshop, key};
use super::{day, problems};
use crate::drawing::Art;
use crate::tools::forms::{Form, Host, each_shown, steadily};
use crate::tools::inspector::particulars;
use crate::tools::widgets::{code, heading, short_path, subheading};

const MOST_LINKS: usize = 40;

pub fn show(ui: &mut Ui, workshop: &mut Workshop, art: &Art, path: &Path) {
    buttons(ui, workshop, path);
    day::show_cause(ui, workshop);
    heading(ui, &title(&workshop.project, path));
    if let Some(source) = workshop.project.source(path) {
        let place = format!("{}:{}", short_path(&source.file), source.line);
        ui.label(code(place).weak()).on_hover_text(format!("{}\n{}", source.file, source.text.trim()));
    }
    let of_the_whole = workshop.survey.mistakes.iter().filter(|it| it.path.as_ref() == Some(path));
    of_the_whole.for_each(|mistake| problems::remark(ui, mistake));
    heeders(ui, workshop, path);
    ui.push_id(path, |ui| form(ui, workshop, art, path));

    let person =
        key(path, 1).and_then(Id::existing).filter(|_| matches!(key(path, 0), Some("characters" | "hero")));
    if let Some(who) = person.filter(|_| key(path, 0) == Some("characters")) {
        pursuits(ui, workshop, who);
    }
    if person.is_none() {
        mentions(ui, workshop, path);
    }
    let state = workshop.day.school().zip(workshop.survey.good.as_ref());
    if let Some(((school, loaded), actor)) = state.and_then(|it| Some((it, it.0.actor(person?)?))) {
        CollapsingHeader::new("At the playhead")
            .show_unindented(ui, |ui| particulars(ui, school, &actor, loaded));
    }
}

fn buttons(ui: &mut Ui, workshop: &mut Workshop, path: &Path) {
    ui.horizontal(|ui| {
        if ui.button("Overview").clicked() {
            workshop.turn_to(Subject::Overview);
        }
        if ui.add_enabled(!workshop.trail.is_empty(), Button::new("Back")).clicked()
            && let Some(earlier) = workshop.trail.pop()
        {
            workshop.subject = Subject::Overview;
            workshop.select(earlier);
        }
        if path.len() > 1 && key(path, 0) != Some("quests") && ui.button("Change its ID").clicked() {
            workshop.ask(Dialog::rename(path.clone()));
        }
        if path.len() > 1 && ui.button("Delete").clicked() {
            delete(workshop, path);
        }
    });
}

/// Whatever would be left naming nothing goes with it.
pub fn delete(workshop: &mut Workshop, path: &Path) {
    let name = title(&workshop.project, path);
    let is_placed = workshop.survey.plan.iter().any(|placed| placed.path == *path);
    let path = path.clone();
    let remove = move |project: &mut Project| match is_placed {
        true => build::remove(project, &path),
        false => project.remove_with_mentions(&path).map(drop),
    };
    workshop.undertake(remove, move |workshop, ()| {
        workshop.turn_to(Subject::Overview);
        workshop.news = Some(Ok(format!("Deleted {name}, and whatever named it. Undo brings it back.")));
    });
}

fn form(ui: &mut Ui, workshop: &mut Workshop, art: &Art, path: &Path) {
    let Workshop { project, survey, pictures, draft, .. } = &mut *workshop;
    let shape = project.shape(path).unwrap_or(&Shape::Any);
    let whole = [Part { name: "", help: "", shape: Shape::Any, is_required: true, default: None }];
    let mut entry = Entry { project, art, pictures, path, new_variables: Vec::new() };
    let dialect = entry.dialect();
    let mut form = Form::new(&mut entry);
    let mut edited = None;
    let is_written = |part: &Part| part.name.is_empty() || project.get(&path.join(part.name)).is_some();
    let parts = if shape.parts().is_empty() { &whole } else { shape.parts() };
    each_shown(ui, parts, dialect, is_written, |ui, part| {
        let (path, shape) =
            if part.name.is_empty() { (path.clone(), shape) } else { (path.join(part.name), &part.shape) };
        let typed = draft.as_ref().filter(|(of, _)| *of == path);
        let mut slot = typed.map_or_else(|| project.get(&path).cloned(), |(_, value)| value.clone());
        let mistakes = survey.mistakes_in(&path).filter(|_| !part.name.is_empty());
        mistakes.for_each(|mistake| problems::remark(ui, mistake));
        let has_changed = steadily(ui, "field", |ui| form.field(ui, part, shape, &mut slot));
        edited = has_changed.then_some((path, slot)).or(edited.take());
    });
    let new_variables = entry.new_variables;
    if let Some((path, value)) = edited {
        if workshop.draft.as_ref().is_some_and(|(of, _)| *of != path) {
            workshop.settle();
        }
        for id in new_variables {
            let declare = |it: &mut Project| it.set(&path!["variables", id], Value::default());
            // It is one step to undo with the field that names it.
            workshop.edit(|project| project.gesture(Workshop::gesture_at(&path), declare));
        }
        workshop.draft = Some((path, value));
    }
}

/// The other entries that name one.
fn mentions(ui: &mut Ui, workshop: &mut Workshop, path: &Path) {
    let path = path.clone();
    let find = move |project: &Project| {
        let mut entries = Vec::from_iter(project.mentions(&path).iter().map(|it| entry_of(it)));
        entries.retain(|entry| *entry != path);
        entries.dedup();
        entries.into_iter().take(MOST_LINKS).collect()
    };
    if let Some(mentions) =
        workshop.mentions.follow(&workshop.project, find).filter(|it| !it.is_empty()).cloned()
    {
        subheading(ui, "Named by");
        ui.horizontal_wrapped(|ui| mentions.iter().for_each(|mention| link(ui, workshop, mention)));
    }
}

/// The other half of a lever: the heeds that a use sets off.
fn heeders(ui: &mut Ui, workshop: &mut Workshop, path: &Path) {
    let Some(game) = workshop.survey.game().cloned().filter(|_| key(path, 0) == Some("uses")) else { return };
    let Some(used) = key(path, 1).and_then(Id::existing).and_then(|id| game.uses.get(&id)) else { return };
    let emits = |wanted: Id| {
        used.then.iter().any(|it| matches!(it, Effect::Emit(stimulus, _) if stimulus.value == wanted))
    };
    let heeds =
        game.heeds.iter().flat_map(|(owner, heeds)| heeds.iter().map(move |(id, heed)| (*owner, *id, heed)));
    let heeds =
        heeds.filter(|(.., heed)| emits(heed.notices)).map(|(owner, id, _)| path!["heeds", owner, id]);
    let heeds = Vec::from_iter(heeds.take(MOST_LINKS));
    if !heeds.is_empty() {
        ui.weak("It sets off these, which say where each person goes and for how long:");
        ui.horizontal_wrapped(|ui| heeds.iter().for_each(|heed| link(ui, workshop, heed)));
    }
}

/// Someone's duties and heeds, with those that he shares with others.
fn pursuits(ui: &mut Ui, workshop: &mut Workshop, who: Id) {
    let Some(game) = workshop.survey.game().cloned() else { return };
    let mut duties = Vec::from_iter(game.duties_of(who));
    duties.sort_by_key(|(_, duty)| duty.from);
    let label = |list| game.pursuit(list).map_or(list, |pursuit| pursuit.label);
    let duties =
        Vec::from_iter(duties.into_iter().map(|(list, it)| (list, format!("{}  {}", it.from, label(list)))));
    let heeds =
        game.heeds_of(who).map(|(it, list)| (list, format!("{}: {}", game.stimuli[&it].name, label(list))));
    for (title, table, button, rows) in [
        ("Routine", "routines", "Add a duty...", duties),
        ("Heeds", "heeds", "Add a heed...", heeds.collect()),
    ] {
        subheading(ui, title);
        ui.horizontal_wrapped(|ui| {
            for (list, words) in rows.into_iter().take(MOST_LINKS) {
                if ui.add(Button::new(words).wrap_mode(TextWrapMode::Extend)).clicked() {
                    workshop.select(path_of_list(&game, list));
                }
            }
            if ui.add(Button::new(button).wrap_mode(TextWrapMode::Extend)).clicked() {
                workshop.ask(Dialog::add(path![table, who]));
            }
        });
    }
}

/// A button that selects an entry.
pub fn link(ui: &mut Ui, workshop: &mut Workshop, path: &Path) {
    const LONGEST: usize = 46;
    let words = String::from_iter(title(&workshop.project, path).chars().take(LONGEST));
    if ui.add(Button::new(words).wrap_mode(TextWrapMode::Extend)).clicked() {
        workshop.select(path.clone());
    }
}

/// The entry of a person, or of a copy of a thing.
pub fn path_of_body(game: &Game, body: Id) -> Path {
    match game.character(body) {
        Some(_) if body == game.hero_id() => path!["hero", body],
        Some(_) => path!["characters", body],
        None => path!["things", body.as_str().split('#').next().unwrap_or_default()],
    }
}

/// A new value, which names the newest of each kind.
pub fn example(project: &Project, shape: &Shape) -> Value {
    Value::example(shape, &mut |kind| names::newest(project, &[], kind))
}
