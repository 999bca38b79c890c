//! A sign over the pockets, with the key for what can be done and the objects that are carried.

use bevy::prelude::*;
use image::imageops::{FilterType, resize};
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{Canvas, Cutout, Rect, palette};

use super::objects::picture_of;
use crate::controls::{Control, KeyNames};
use crate::drawing::{Art, Depth, Drawing, OnScreen, Pen, VIEW};
use crate::play::has_moved_on;
use crate::{FrameStep, Menu, Screen, Session};

const HEIGHT: i32 = 24;
/// The side of the square that a carried object is fitted into.
const SLOT: i32 = 20;
const MOST_SLOTS: usize = 12;
const WIDEST_OFFER: i32 = 200;

pub(super) fn plugin(app: &mut App) {
    let is_stale = has_moved_on.or_eager(state_changed::<Menu>);
    app.add_plugins(QuestSign::plugin)
        .add_systems(OnEnter(Screen::Playing), |mut commands: Commands| {
            commands.spawn((QuestSign::default(), Depth::Prompts.at(Point::default())));
        })
        .add_systems(Update, update.in_set(FrameStep::Show).run_if(is_stale));
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(OnScreen, DespawnOnExit::<Screen>(Screen::Playing))]
pub struct QuestSign {
    /// The key, and the first thing that it offers.
    pub offer: Option<(String, String)>,
    /// The sprite of each object.
    pub carried: Vec<Option<Id>>,
}

fn update(session: Res<Session>, menu: Res<State<Menu>>, keys: KeyNames, mut sign: Single<&mut QuestSign>) {
    let school = &session.school;
    let offer = match school.offers().as_slice() {
        _ if *menu != Menu::None || school.is_hero_writing() => None,
        [] => None,
        [only] => Some(only.to_string()),
        [first, ..] => Some(format!("{first}, or...")),
    };
    sign.set_if_neq(QuestSign {
        offer: offer.map(|offer| (keys.of(Control::Deeds), offer)),
        carried: school.objects_carried().take(MOST_SLOTS).map(|item| item.sprite).collect(),
    });
}

impl Drawing for QuestSign {
    fn draw(&self, art: &Art) -> Canvas {
        let words = self
            .offer
            .as_ref()
            .map_or(0, |(key, offer)| art.key_width(key) + art.font.measure(offer).min(WIDEST_OFFER) + 9);
        let width = words + self.carried.len() as i32 * (SLOT + 1);
        if width == 0 {
            return Canvas::default();
        }
        let area = Rect::new(VIEW.right - width - 7, VIEW.bottom - HEIGHT, VIEW.right - 1, VIEW.bottom);
        let mut pen = art.pen(area);
        pen.panel("ui/sign", area);
        if let Some((key, offer)) = &self.offer {
            let x = pen.key(key, area.left + 4, area.top + 8) + 4;
            pen.text_within(offer, x, x + WIDEST_OFFER, area.top + 8, palette::WHITE);
        }
        for (nth, sprite) in (0..).zip(&self.carried) {
            let slot = Rect::sized(area.left + 3 + words + nth * (SLOT + 1), area.top + 2, SLOT, SLOT);
            pen.canvas.fill(slot, palette::SLATE);
            put_within(&mut pen, picture_of(*sprite, art), slot);
        }
        pen.canvas
    }
}

/// In the middle, and shrunk if need be.
fn put_within(pen: &mut Pen, picture: Canvas, slot: Rect) {
    let size = UVec2::from(picture.image().dimensions());
    let size = (size / size.max_element().div_ceil(SLOT as u32)).max(UVec2::ONE);
    let small = resize(picture.image(), size.x, size.y, FilterType::Nearest);
    let middle = Point::new(size.x as i32 / 2, size.y as i32 / 2);
    pen.canvas.stamp(
        Cutout::new(&small, Rect::of(&small), middle),
        slot.left + SLOT / 2,
        slot.top + SLOT / 2,
    );
}
