//! Refuses a saved state that no play could have led to, where the rules would otherwise trip over it.
//!
//! Whatever else is odd in a save does no harm: an ID that names nothing is fitted to the game as after an
//! edit, and a command's counters saturate.

use skoolyard_content::{Id, Point};

use super::snapshot::{SavedActor, Snapshot};
use crate::wiring::frames::Frame;

/// Far beyond any school, and far short of overflow.
const FURTHEST: u32 = 1_000_000;
const BIGGEST: u64 = 1 << 62;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("its clock or its score is out of range")]
    Totals,
    #[error("a sight, a sound or a smell is in an impossible place")]
    Stimulus,
    #[error("`{0}` is in an impossible state")]
    Entity(Id),
    #[error("the shield at {0} is in an impossible state")]
    Shield(Point),
}

pub(crate) fn check(Snapshot { resources, entities }: &Snapshot) -> Result<(), Flaw> {
    let score = &resources.score;
    let totals = [score.points, score.lines, score.best].map(i64::unsigned_abs);
    if totals.into_iter().chain([resources.clock.tick]).any(|total| total > BIGGEST)
        || resources.today.morning > resources.clock.tick
    {
        return Err(Flaw::Totals);
    }
    if !resources.emitted.places().chain(resources.rulebook.places()).all(is_near) {
        return Err(Flaw::Stimulus);
    }
    if let Some((id, _)) = entities.actors.iter().find(|(_, actor)| !is_sound(actor)) {
        return Err(Flaw::Entity(*id));
    }
    let mut doors = entities.doors.iter();
    if let Some((door, _)) = doors.find(|(_, stack)| !stack.only_runs(|it| matches!(it, Frame::SwingShut(_))))
    {
        return Err(Flaw::Entity(door.id));
    }
    match entities.shields.iter().find(|(_, stack)| !stack.only_runs(|it| matches!(it, Frame::Flash(_)))) {
        Some((shield, _)) => Err(Flaw::Shield(shield.at)),
        None => Ok(()),
    }
}

fn is_near(at: Point) -> bool {
    at.x.unsigned_abs().max(at.y.unsigned_abs()) <= FURTHEST
}

fn is_sound(SavedActor { body, pace, stack, bubble, .. }: &SavedActor) -> bool {
    let suits_him = |frame: &Frame| match frame {
        Frame::SwingShut(_) | Frame::Flash(_) => false,
        Frame::Jump(jump) => jump.take_off.is_none_or(is_near),
        Frame::Cross(cross) => is_near(cross.to),
        Frame::Aside(aside) => aside.places().all(is_near),
        Frame::Search(search) => search.around().is_none_or(is_near),
        _ => true,
    };
    is_near(body.at)
        && pace.is_sound()
        && stack.all_frames().all(suits_him)
        && bubble
            .0
            .as_ref()
            .is_none_or(|speech| speech.turns > 0 && (0..=speech.turns).contains(&speech.spoken))
}
