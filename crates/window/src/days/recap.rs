//! What the hero did with his day, along the hours and then as a list.

use skoolyard_sim::{Milestone, School};

use super::Writer;
use super::logbook::{Chart, Log};
use crate::drawing::Block;

const MOST_LISTED: usize = 6;

/// The first time of each, in order. Where there are too many, checkpoints give way to levers.
fn highlights(milestones: &[Milestone]) -> Vec<&Milestone> {
    let is_first =
        |(nth, it): &(usize, &Milestone)| milestones[..*nth].iter().all(|other| other.text != it.text);
    let mut listed = Vec::from_iter(milestones.iter().enumerate().filter(is_first).map(|(_, it)| it));
    listed.sort_by_key(|it| (it.lever.is_none(), std::cmp::Reverse(it.tick)));
    listed.truncate(MOST_LISTED);
    listed.sort_by_key(|it| it.tick);
    listed
}

pub fn recap(writer: &Writer, school: &School) -> Block {
    let (theme, log, listed) = (writer.theme(), Log::blank(school), highlights(school.milestones()));
    let list = (1..).zip(&listed).map(|(number, it)| {
        let when = writer.label(format!("{number}.  {}", writer.time(it.time.0)), theme.accent);
        let what = writer.label(&it.text, theme.ink).no_wider_than(450);
        Block::row(6, [when.at_least(44 * writer.zoom(), 0), what])
    });
    let chart = Chart::of_day(&log, writer).pins(listed.iter().map(|it| it.time.0));
    // Large text needs the room.
    let chart = if writer.is_large() { Block::Nothing } else { chart };
    Block::column(0, [chart].into_iter().chain(list))
}
