//! The overlay of where the hero would be caught.

use bevy_egui::egui::{Align2, Color32};
use skoolyard_content::schema::{Effect, Sense};
use skoolyard_content::{Id, Interval, Point};
use skoolyard_scenery::{Rect, TILE, feet};
use skoolyard_sim::{Emission, School};

use super::sheet::Sheet;

/// Marks the floor from which someone would notice what loses the day, leaving aside any conditions.
pub(super) fn draw(sheet: &Sheet, school: &School, selected: Option<Id>, ink: Color32) {
    let game = school.game();
    let only = selected.filter(|id| game.characters.contains_key(id));
    let people = game.characters.keys().filter(|who| only.is_none_or(|only| only == **who));
    for actor in people.filter_map(|who| school.actor(*who)) {
        let (who, post) = (actor.id, actor.body.at);
        if actor.body.hidden || !sheet.view.contains(feet(post)) {
            continue;
        }
        let heeds = game.heeds_of(who).filter_map(|(_, list)| game.heed(list));
        for heed in heeds.filter(|heed| heed.then.iter().any(|it| matches!(it, Effect::Lose(_)))) {
            let kind = &game.stimuli[&heed.notices];
            let reach = match kind.sense {
                Sense::News => continue,
                Sense::Sight => school.gaze_of(who).unwrap_or_default(),
                Sense::Sound | Sense::Smell => Interval::new(post.x - kind.strength, post.x + kind.strength),
            };
            let columns = |x: Interval| x.min.max(reach.min)..=x.max.min(reach.max);
            let places =
                game.floors.values().flat_map(|floor| columns(floor.x).map(|x| Point::new(x, floor.y)));
            let given = |at| Emission { stimulus: heed.notices, by: None, at, strength: kind.strength };
            for Point { x, y } in places.filter(|at| school.carries_to(&given(*at), post)).map(feet) {
                let area = Rect::new(x - TILE / 2, y - TILE, x + TILE / 2, y);
                sheet.painter.rect_filled(sheet.rect(area), 0, ink.gamma_multiply(0.5));
                sheet.painter.rect_filled(sheet.rect(Rect { top: y, bottom: y + 6, ..area }), 0, ink);
            }
            let words = format!("catches: {}", kind.name);
            sheet.label(feet(post).up(5 * TILE), Align2::CENTER_BOTTOM, &words, ink);
        }
    }
}
