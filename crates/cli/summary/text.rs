//! The summary as tables for a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use skoolyard_content::{Game, Id, Interval, Map, printable};

use super::{floor_at, floor_of, secrets};

pub(super) fn write(game: &Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", printable(game.title.as_str()))?;
    write_school(game, out)?;
    write_people(game, out)?;
    write_day(game, out)?;
    super::parts::write(game, out)
}

fn write_school(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let columns = |x: Interval| format!("x {} to {}", x.min, x.max);
    let floors = game.floors.iter().map(|(id, it)| [id.to_string(), columns(it.x), format!("y {}", it.y)]);
    table(out, "Floors", floors)?;
    let staircases = game.staircases.iter().map(|(id, it)| {
        let [bottom, top] = [it.bottom, it.top].map(|at| format!("{} {at}", joined(floor_at(game, at))));
        [id.to_string(), format!("from {bottom}"), format!("to {top}")]
    });
    table(out, "Staircases", staircases)?;
    let rooms = game.rooms.iter().map(|(id, room)| {
        let chairs = game.chairs.get(id).map(|chairs| format!("chairs: {}", chairs.len()));
        let board = game.blackboards.contains_key(id).then(|| "blackboard".to_owned());
        let furniture = joined(chairs.into_iter().chain(board));
        [id.to_string(), room.name.to_string(), joined(floor_of(game, room)), columns(room.x), furniture]
    });
    table(out, "Rooms", rooms)?;
    let barriers = game.doors.iter().map(|(id, it)| (id, it.x, it.shut));
    let barriers = barriers.chain(game.windows.iter().map(|(id, it)| (id, it.x, it.shut)));
    let state = |shut| if shut { "shut" } else { "open" }.to_owned();
    table(
        out,
        "Doors and windows",
        barriers.map(|(id, x, shut)| [id.to_string(), format!("x {x}"), state(shut)]),
    )?;
    table(out, "Locations", game.locations.iter().map(|(id, at)| [id.to_string(), at.to_string()]))
}

fn write_people(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let cast = game.cast().map(|(id, character)| {
        [
            id.to_string(),
            character.name.to_string(),
            joined(character.traits.iter().map(|it| format!("{it:?}"))),
        ]
    });
    table(out, "Cast", cast)?;
    table(out, "Groups", game.groups.iter().map(|(id, members)| [id.to_string(), joined(members)]))?;
    let asked =
        game.questions.iter().map(|(teacher, quiz)| [teacher.to_string(), joined(quiz.topics.keys())]);
    table(out, "Questions", asked)?;
    table(out, "Secrets", secrets(game).map(|(secret, holders)| [secret.to_owned(), joined(holders)]))
}

fn write_day(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let mut periods = Map::<Vec<usize>>::default();
    for (index, lesson) in game.timetable.iter().enumerate() {
        periods.entry(*lesson).or_default().push(index + 1);
    }
    let lessons = game.lessons.iter().map(|(id, lesson)| {
        let when = match periods.get(id) {
            Some(periods) => format!("in period {}", joined(periods)),
            None if game.special_playtimes.contains(id) => "a special playtime".into(),
            None => "not in the timetable".into(),
        };
        [id.to_string(), joined(lesson.teacher), joined(lesson.room), when]
    });
    table(out, "Lessons", lessons)?;
    let lists = game.lists.iter().filter(|(id, _)| game.pursuit(**id).is_none()).map(|(id, commands)| {
        let signals = |verb, signals: Vec<Id>| match signals.as_slice() {
            [] => String::new(),
            _ => format!("{verb} {}", joined(signals)),
        };
        let raised = commands.iter().filter_map(|command| command.signal_raised()).collect();
        let awaited = commands.iter().flat_map(|command| command.signals_awaited()).collect();
        [id.to_string(), signals("waits for", awaited), signals("raises", raised)]
    });
    table(out, "Command lists", lists)
}

pub(super) fn joined(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Writes a heading and its rows in columns, unless there are none.
pub(super) fn table<const N: usize>(
    out: &mut impl Write,
    heading: &str,
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    /// One long cell does not push all the others aside.
    const WIDEST: usize = 36;
    let rows = Vec::from_iter(rows.map(|row| row.map(|cell| printable(&cell).into_owned())));
    if rows.is_empty() {
        return Ok(());
    }
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(WIDEST)
    });
    writeln!(out, "\n{heading} ({})", rows.len())?;
    rows.iter().try_for_each(|row| {
        let line: String = row.iter().zip(widths).map(|(cell, width)| format!("  {cell:width$}")).collect();
        writeln!(out, "{}", line.trim_end())
    })
}
