//! Nothing is written over a face, over a thing that can be used, or over other writing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use skoolyard_scenery::{Rect, feet};
use skoolyard_window::{Art, Figure, Lens, Menu, Overlay, Placard, Screen};

use crate::pointing::{WEEK, springtide};
use crate::rig::{Rig, Setup};

const SCREEN: Rect = Rect::new(0, 0, 640, 360);

/// A placard that is showing: its words, its pixels in the school, and how solid it is if its place is fixed.
struct Written {
    words: String,
    area: Rect,
    fixed: Option<f32>,
}

impl Rig {
    fn written(&mut self) -> Vec<Written> {
        let corner = self.all::<Lens>()[0].corner;
        let world = self.app.world_mut();
        let mut placards =
            world.query::<(&Placard, &Transform, &Visibility, &Sprite, Has<ChildOf>, Has<Overlay>)>();
        let shown = placards.iter(world).filter(|(_, _, visibility, ..)| **visibility != Visibility::Hidden);
        Vec::from_iter(shown.map(|(placard, place, _, sprite, is_on_screen, is_fixed)| {
            let corner = if is_on_screen { corner } else { default() };
            Written {
                words: placard.0.words().join(" "),
                area: placard.area(world.resource::<Art>(), place).moved(corner.x, corner.y),
                fixed: is_fixed.then(|| sprite.color.alpha()),
            }
        }))
    }

    /// Asserts that nothing is hidden on this frame, and gives the words that have had to find room.
    #[track_caller]
    pub fn expect_nothing_hidden(&mut self) -> Vec<String> {
        if self.screen() != Screen::Playing || self.menu() != Menu::None || self.school().today().is_won() {
            return Vec::new();
        }
        let (written, corner) = (self.written(), self.all::<Lens>()[0].corner);
        let face = |it: &Figure| (it.id, Rect::sized(it.head().x - 10, it.head().y + 1, 20, 20));
        let faces = Vec::from_iter(self.all::<Figure>().into_iter().map(face));
        let (school, art) = (self.school(), self.app.world().resource::<Art>());
        let things = school.things().filter(|it| it.holder.is_none() && school.game().is_usable(it.id));
        let things = Vec::from_iter(things.filter_map(|it| {
            let at = feet(it.at) + it.thing.shift;
            Some((it.id, art.kit.get(it.piece?.as_str()).bounds().moved(at.x, at.y)))
        }));
        let (screen, tick) = (SCREEN.moved(corner.x, corner.y), school.clock().tick);
        for (nth, Written { words, area, fixed }) in written.iter().enumerate() {
            assert_eq!(area.intersection(screen), *area, "tick {tick}: {words:?} is off the screen");
            let spared = faces.iter().chain(things.iter().filter(|_| fixed.is_none()));
            for (id, _) in spared.filter(|(_, it)| it.overlaps(*area)) {
                assert!(fixed.is_some_and(|alpha| alpha < 0.5), "tick {tick}: {words:?} hides {id}");
            }
            let other = written[..nth].iter().find(|it| it.area.overlaps(*area)).map(|it| &it.words);
            assert_eq!(other, None, "tick {tick}: {words:?} is over other writing");
        }
        written.into_iter().filter(|it| it.fixed.is_none()).map(|it| it.words).collect()
    }
}

#[test]
fn nothing_is_hidden_in_a_whole_week_of_keys() {
    let mut rig = Setup { inputs: WEEK, ..springtide() }.open();
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)));
    let mut seen = std::collections::BTreeSet::new();
    while !rig.school().is_in_finale() {
        assert_eq!(rig.menu(), Menu::None);
        rig.frames(1);
        seen.extend(rig.expect_nothing_hidden());
    }
    // An arrow, a prompt, a lever's banner and someone's words.
    for kind in ["→", "E Take a herring", ", from ", "!"] {
        assert!(seen.iter().any(|words| words.contains(kind)), "no {kind:?} was ever shown");
    }
}
