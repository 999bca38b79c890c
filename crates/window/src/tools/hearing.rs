//! The overlay of how far sounds and smells carry.

use bevy_egui::egui::{Align2, Color32};
use skoolyard_content::schema::{Effect, Sense};
use skoolyard_content::{Id, Interval, Point};
use skoolyard_scenery::{Rect, TILE, feet};
use skoolyard_sim::{Emission, School};

use super::sheet::Sheet;

/// More than this would be a smear.
const MOST_SHOWN: usize = 6;

/// Marks the floor wherever something is heard: what the selection could give, or else what is in the air.
pub(super) fn draw(sheet: &Sheet, school: &School, selected: Option<Id>, ink: Color32) {
    let (game, near) = (school.game(), sheet.view.grown(2 * TILE, 4 * TILE));
    let mut emissions = selected.map_or_else(Vec::new, |selected| could_come_of(school, selected));
    if emissions.is_empty() {
        emissions.extend(school.emissions());
    }
    let is_heard = |it: &Emission| matches!(game.stimuli[&it.stimulus].sense, Sense::Sound | Sense::Smell);
    for (nth, emission) in (0..).zip(emissions.into_iter().filter(is_heard).take(MOST_SHOWN)) {
        let columns = |x: Interval| x.min.max(near.left / TILE)..=x.max.min(near.right / TILE);
        let places = game.floors.values().flat_map(|floor| columns(floor.x).map(|x| Point::new(x, floor.y)));
        for at in places.filter(|at| near.contains(feet(*at)) && school.carries_to(&emission, *at)) {
            let Point { x, y } = feet(at).up(6 * nth);
            sheet.painter.rect_filled(sheet.rect(Rect::new(x - 7, y - 5, x + 7, y)), 0, ink);
        }
        let name = game.stimuli[&emission.stimulus].name;
        sheet.label(feet(emission.at).up(3 * TILE + 14 * nth), Align2::CENTER_BOTTOM, name.as_str(), ink);
    }
}

/// What a person or a thing gives or is made to emit, or else a stimulus from each of its sources.
fn could_come_of(school: &School, selected: Id) -> Vec<Emission> {
    let game = school.game();
    let people = game.cast().map(|(id, it)| (id, &it.gives));
    let givers = people.chain(game.things.iter().map(|(id, it)| (*id, &it.gives)));
    let given = givers.flat_map(|(source, gives)| gives.iter().map(move |stimulus| (*stimulus, source)));
    let emitted = game.uses.values().flat_map(|it| {
        it.then.iter().filter_map(|effect| match effect {
            Effect::Emit(stimulus, source) if source.value.as_str() == "$it" => {
                Some((stimulus.value, it.on?))
            }
            Effect::Emit(stimulus, source) => Some((stimulus.value, source.value)),
            _ => None,
        })
    });
    let wanted = given.chain(emitted).filter(|(stimulus, source)| [*stimulus, *source].contains(&selected));
    let emissions = wanted.filter_map(|(stimulus, source)| {
        let strength = game.stimuli.get(&stimulus)?.strength;
        Some(Emission { stimulus, by: Some(source), at: school.place(source)?, strength })
    });
    emissions.collect()
}
