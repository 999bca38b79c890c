//! The timetable, and who does what in each lesson.

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::{Layer, LessonPatch};
use skoolyard_content::{Diagnostic, Id, Map};

use super::Reader;
use super::tables::{spare_likenesses, spelt_out};
use crate::syntax::{Excerpt, Name, Section};

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    let sections = reader.sections;
    layer.timetable = reader.list(sections.get(Name::Timetable), "lesson", |row| row.id());
    layer.special_playtimes = reader.list(sections.get(Name::SpecialPlaytimes), "lesson", |row| row.id());

    // Different headings with one ID make one lesson.
    let mut lessons = Map::<Vec<&Section>>::default();
    for section in sections.all(Name::Lesson) {
        lessons.entry(section.subject.cut(char::is_whitespace).0.text.into()).or_default().push(section);
    }
    if lessons.is_empty() {
        return;
    }
    let base = &reader.base.lessons;
    let like = |lesson: &LessonPatch| -> Slot<Id> { lesson.like };
    let full = spelt_out(base, like);
    for (id, sections) in lessons {
        let lesson = lesson(reader, layer, &sections, full.get(id));
        *layer.lessons.row(sections[0].subject.cut(char::is_whitespace).0.symbol()) = lesson;
    }
    let restated = |id| Some(LessonPatch { like: None, ..full.get(id)?.clone() });
    spare_likenesses(&mut layer.lessons, base, like, restated);
}

fn lesson(
    reader: &mut Reader,
    layer: &Layer,
    sections: &[&Section],
    before: Option<&LessonPatch>,
) -> LessonPatch {
    let headings: Vec<_> = (sections.iter())
        .filter_map(|section| {
            Some((section, heading(reader, layer, section.subject.cut(char::is_whitespace).1?)))
        })
        .collect();
    let mut lesson = headings.last().map(|(_, heading)| heading.clone()).unwrap_or_default();
    let is_placeless = |section: &&&Section| !section.subject.text.contains(char::is_whitespace);
    let needs_place = |section: &&&Section| section.replaces || (headings.is_empty() && before.is_none());
    if let Some(section) = sections.iter().filter(is_placeless).find(needs_place) {
        let problem = Diagnostic::error("this heading does not say where the lesson is").at(section.span);
        reader.report.push(problem.help("write `[Lesson ID TEACHER, Room]`, or `[Lesson ID CAPTION]`"));
    }

    if let Some(before) = before {
        // To Pyskool a different heading is a different section, which leaves the old rows in place.
        if headings.iter().any(|(section, heading)| section.replaces && is_same_class(heading, before)) {
            lesson.fresh = true;
        } else if headings.is_empty() || is_same_class(&lesson, before) {
            let capitals = |caption: Slot<Id>| caption.map(|caption| caption.value.as_str().to_uppercase());
            let caption = lesson.caption.filter(|_| capitals(lesson.caption) != capitals(before.caption));
            lesson = LessonPatch { caption, ..Default::default() };
        } else {
            (lesson.fresh, lesson.cast) = (true, before.cast.clone());
        }
    }
    for section in sections {
        section.each_row("character, list", reader.report, |row| {
            let (who, list) = (row.id()?, row.id_slot()?);
            *lesson.cast.row(who) = list;
            Ok(())
        });
    }
    lesson
}

/// Reads what follows a lesson's ID: `teacher, room`, or a place alone, which need be no room.
fn heading(reader: &mut Reader, layer: &Layer, words: Excerpt) -> LessonPatch {
    let base = reader.base;
    let is_room = |word: Excerpt| reader.exists(word.text.into(), Name::Rooms, &layer.rooms, &base.rooms);
    let mut lesson = LessonPatch::default();
    match words.cut(|c| c == ',') {
        (teacher, Some(room)) => {
            let hidden = teacher.strip_prefix("*");
            lesson.hide_teacher = hidden.map(|_| teacher.symbol().map(|_| true));
            let teacher = hidden.unwrap_or(teacher);
            lesson.teacher = (!teacher.text.is_empty()).then(|| teacher.symbol());
            lesson.room = Some(room.symbol());
        }
        (place, None) if is_room(place) => lesson.room = Some(place.symbol()),
        (place, None) => {
            lesson.caption = Some(place.symbol());
            if let (teacher, Some(room)) = place.cut(char::is_whitespace)
                && is_room(room)
            {
                let problem =
                    Diagnostic::warning("this is only a caption, so the lesson has no teacher or room");
                let help = format!("did you mean `{}, {}`?", teacher.text, room.text);
                reader.report.push(problem.at(place.span).help(help));
            }
        }
    }
    lesson
}

fn is_same_class(a: &LessonPatch, b: &LessonPatch) -> bool {
    let hides = |lesson: &LessonPatch| lesson.hide_teacher.is_some_and(|hide| hide.value);
    (a.teacher, a.room, hides(a)) == (b.teacher, b.room, hides(b))
}
