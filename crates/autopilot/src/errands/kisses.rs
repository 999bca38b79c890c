//! Getting lines taken off with a kiss.

use skoolyard_content::Pose;
use skoolyard_sim::Action;

use super::{Errand, Outlook};
use crate::atlas::Stance;
use crate::skills::close_to;
use crate::take::{Feat, Take};

/// The ticks between the sightings of a partner at which he tries to meet her.
const MEETING_GAP: u64 = 100;

pub fn errands(outlook: &mut Outlook) -> Vec<Errand> {
    let (game, school, settings) = (outlook.game, outlook.school, &outlook.game.settings);
    let is_willing = |&id: &_| game.has_pose(id, Pose::Kissing) && school.has_goodwill(id);
    let partners: Vec<_> = game.characters.keys().copied().filter(is_willing).collect();
    // Kisses are few, so none is spent on less than it is good for.
    if partners.is_empty() || settings.kiss_lines == 0 || school.score().lines < settings.kiss_lines.into() {
        return Vec::new();
    }
    let sightings = outlook.sightings();
    let mut meetings: Vec<_> = sightings.iter().filter(|it| partners.contains(&it.who)).collect();
    meetings.dedup_by_key(|meeting| meeting.tick / MEETING_GAP);
    let (distance, kiss) =
        (settings.kiss_distance, |take: &mut Take| take.achieve(Feat::Kiss, Action::Kiss, 0));
    let errands = meetings.into_iter().map(|&meeting| {
        let stance = Stance::before(meeting.at, meeting.facing.opposite(), distance);
        let errand = Errand::new(stance, move |take| take.pursue(meeting.who, close_to(distance), 200, kiss));
        errand.due(meeting.tick.saturating_sub(10))
    });
    errands.collect()
}
