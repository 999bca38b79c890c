//! Play with a mouse or a finger alone: buttons are pressed, and the hero goes to whatever else is clicked.

use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{FEET, TILE};
use skoolyard_sim::Destination;

use super::page::Leaf;
use super::scene::Scene;
use super::{Days, is_game_with_days};
use crate::controls::{Control, Cursor, Held, Listen, Press, Presses, Source};
use crate::drawing::{Art, Click, Lens, OnScreen, Placard};
use crate::menus::Blackboard;
use crate::{Inspector, Menu, Session};

/// The ticks that the hero may take to set off.
const SETTING_OFF: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_message::<Chosen>().add_systems(
        PreUpdate,
        (click.run_if(is_game_with_days.and_then(not(any_with_component::<Blackboard>))), walk.in_set(Days))
            .chain()
            .in_set(Listen::Type),
    );
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// Whether it has been used since any key or button was.
    pub is_in_use: bool,
    /// Where the hero has been sent, and what he is to use there.
    pub errand: Option<(Point, Option<Id>)>,
    /// The tick on which he was.
    sent_on: u64,
    /// The pixel of the school that has just been clicked.
    clicked: Option<Point>,
    /// An action that a click has put down, until the next click on it.
    latched: Option<Control>,
    /// The control whose button is being held down.
    holding: Option<Control>,
}

/// A button with this number has been clicked.
#[derive(Message)]
pub struct Chosen(pub usize);

fn click(
    (cursor, art, menu): (Res<Cursor>, Res<Art>, Res<State<Menu>>),
    inspectors: Query<(), With<Inspector>>,
    lens: Single<&Lens>,
    placards: Query<(&Placard, &Transform, &Visibility, Has<OnScreen>)>,
    leaf: Option<Single<&mut Leaf>>,
    (mut presses, mut pointer): (ResMut<Presses>, ResMut<Pointer>),
    mut chosen: MessageWriter<Chosen>,
) {
    if presses.iter().any(|press| press.source != Source::Mouse) {
        *pointer = Pointer::default();
    }
    let is_click = |press: &Press| press.source == Source::Mouse && press.controls == [Control::Confirm];
    let is_clicked = presses.iter().any(is_click);
    presses.retain(|press| !is_click(press) && (press.source != Source::Mouse || *menu != Menu::None));
    let Some(at) = cursor.0.filter(|_| is_clicked || cursor.is_changed() && leaf.is_some()) else { return };
    let shown = placards.iter().filter(|(_, _, visibility, _)| **visibility != Visibility::Hidden);
    let button = shown.into_iter().find_map(|(placard, place, _, is_on_screen)| {
        let corner = if is_on_screen { Point::default() } else { lens.corner };
        placard.button_at(
            &art,
            at + corner - Point::new(place.translation.x as i32, -place.translation.y as i32),
        )
    });
    pointer.is_in_use |= is_clicked;
    match (button, leaf) {
        (Some(Click::Choose(row)), Some(mut leaf)) => {
            leaf.reborrow().map_unchanged(|leaf| &mut leaf.chosen).set_if_neq(row);
            presses.extend(is_clicked.then(|| Press::of(Control::Confirm, Source::Mouse)));
        }
        _ if !is_clicked => {}
        (Some(Click::Choose(number)), None) => drop(chosen.write(Chosen(number))),
        (Some(Click::Press(control)), _) => {
            pointer.holding = Some(control);
            presses.push(Press::of(control, Source::Mouse));
        }
        // The inspector selects whoever is clicked.
        (None, _) if !inspectors.is_empty() => {}
        (None, _) => pointer.clicked = (*menu == Menu::None).then_some(at + lens.corner),
    }
}

fn walk(
    (mut session, scene, art): (ResMut<Session>, Res<Scene>, Res<Art>),
    (mouse, touches, menu): (Res<ButtonInput<MouseButton>>, Res<Touches>, Res<State<Menu>>),
    (mut pointer, mut held, mut presses): (ResMut<Pointer>, ResMut<Held>, ResMut<Presses>),
) {
    let (school, game) = (&session.school, &session.school.game().clone());
    let gaits =
        game.actions.iter().filter(|(_, verb)| verb.speed != 100).map(|(id, _)| Control::of_action(*id));
    for gait in gaits {
        if pointer.holding.take_if(|control| *control == gait).is_some() {
            pointer.latched = (pointer.latched != Some(gait)).then_some(gait);
        }
    }
    pointer.holding.take_if(|_| !mouse.pressed(MouseButton::Left) && touches.iter().next().is_none());
    held.extend(pointer.latched.into_iter().chain(pointer.holding.filter(|_| *menu == Menu::None)));

    if let Some(at) = pointer.clicked.take() {
        let things =
            scene.things.iter().filter(|it| it.is_usable && it.bounds(&art).grown(3, 3).contains(at));
        let thing =
            things.min_by_key(|thing| thing.bounds(&art).width()).map(|thing| (thing.place, Some(thing.id)));
        let tile = Point::new((at.x - FEET.x + TILE / 2).div_euclid(TILE), (at.y - FEET.y).div_euclid(TILE));
        let people = school
            .actors()
            .filter(|it| it.kind.is_person() && it.id != game.hero_id() && !it.body.hidden)
            .map(|it| (it.body.at, Some(it.id)));
        let person =
            || people.into_iter().find(|(it, _)| it.x == tile.x && (0..4).contains(&(it.y - tile.y)));
        let floors =
            game.floors.values().map(|floor| Point::new(tile.x.clamp(floor.x.min, floor.x.max), floor.y));
        let floor = floors.min_by_key(|it| (it.x - tile.x).abs() + (it.y - 2 - tile.y).abs() * 2);
        pointer.errand = thing.or_else(person).or(floor.map(|floor| (floor, None)));
        pointer.sent_on = school.clock().tick;
        session.asked.go =
            pointer.errand.map(|(at, body)| match body.filter(|it| game.character(*it).is_some()) {
                Some(person) => Destination::Named(person),
                None => Destination::At(at),
            });
        return;
    }
    let Some((_, body)) = pointer.errand.filter(|_| *menu == Menu::None) else { return };
    if let Some(offer) = scene.offers.iter().find(|offer| Some(offer.about) == body) {
        presses.push(Press::of(offer.control, Source::Mouse));
        pointer.errand = None;
    } else if school.clock().tick > pointer.sent_on + SETTING_OFF && school.hero().stack.is_empty() {
        pointer.errand = None;
    }
}
