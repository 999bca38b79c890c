//! A day's feats: which are done, and who spoilt the others.

use bevy::prelude::*;
use skoolyard_content::schema::{Condition, Day, Feat};
use skoolyard_scenery::{Canvas, Rect};
use skoolyard_sim::{Outcome, School, Witness};

use super::telling::Slips;
use super::{Days, Writer};
use crate::drawing::Block;
use crate::{Session, Tick};

const WIDTH: i32 = 260;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, tell_of_spoiling.in_set(Tick::Follow).in_set(Days));
}

/// Whoever has noticed something that a feat asks to go unnoticed.
fn spoiler(school: &School, feat: &Feat) -> Option<Witness> {
    feat.when.iter().find_map(|condition| match condition {
        Condition::Not(inner) if let Condition::Noticed(stimulus) = **inner => {
            school.witness_of(stimulus.value)
        }
        _ => None,
    })
}

fn testimony(writer: &Writer, Witness { stimulus, who, time, .. }: Witness) -> String {
    let what = writer.game().stimuli.get(&stimulus).map_or(stimulus, |it| it.name);
    writer.fill(
        "{who} noticed {what} at {time}.",
        &[
            ("who", writer.game().name_of(who).as_str()),
            ("what", what.as_str()),
            ("time", &writer.time(time.0)),
        ],
    )
}

fn tell_of_spoiling(session: Res<Session>, writer: Writer, mut slips: ResMut<Slips>) {
    let school = &session.school;
    let day = school.today().day_in(school.game()).filter(|_| school.today().outcome.is_none());
    for feat in day.into_iter().flat_map(|day| day.feats.values()) {
        if let Some(witness) = spoiler(school, feat).filter(|it| it.tick == school.clock().tick) {
            let missed = writer.fill("That spoils a feat ({feat}).", &[("feat", feat.text.as_str())]);
            slips.post(&format!("{} {missed}", testimony(&writer, witness)), None);
        }
    }
}

/// Each in a box, which is ticked if it has been done.
pub fn feat_list(writer: &Writer, school: &School, day: &Day) -> Block {
    let theme = writer.theme();
    let rows = day.feats.iter().map(|(id, feat)| {
        let is_done = matches!(&school.today().outcome, Some(Outcome::Won { feats }) if feats.contains(id));
        let mut tick = Canvas::new(13, 13);
        let strokes = (2..12).map(|x: i32| Rect::sized(x, 8 - (x - 5).abs(), 1, 3));
        strokes.filter(|_| is_done).for_each(|stroke| tick.fill(stroke, theme.accent));
        let words = writer.prose(feat.text.as_str(), if is_done { theme.ink } else { theme.faint }, WIDTH);
        let verdict = match spoiler(school, feat) {
            _ if is_done => Block::small(writer.say("Done"), theme.accent),
            Some(witness) => writer.prose(testimony(writer, witness), theme.accent, WIDTH),
            None => Block::Nothing,
        };
        let layouts = [Block::row(8, [words.clone(), verdict.clone()]), Block::column(0, [words, verdict])];
        Block::row(5, [Block::Picture(tick).on("ui/label"), writer.first_to_fit(layouts, 2 * WIDTH + 20)])
    });
    Block::column(2, rows)
}
