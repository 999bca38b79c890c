//! Play with a mouse or a finger alone: buttons are pressed, and any other click is on the school.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::Rect;

use super::page::Leaf;
use super::{Days, is_game_with_days};
use crate::controls::{Control, Cursor, Held, Listen, Pointing, Press, Presses, Source};
use crate::drawing::{Art, Click, Lens, OnScreen, Placard};
use crate::loading::Stage;
use crate::menus::Blackboard;
use crate::{Inspector, Menu};

/// By how many pixels a finger may miss a button.
const FINGER_SLACK: i32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_message::<Chosen>().add_message::<Pointed>().add_systems(
        PreUpdate,
        (click.run_if(is_game_with_days.and_then(not(any_with_component::<Blackboard>))), hold.in_set(Days))
            .chain()
            .in_set(Listen::Type),
    );
}

#[derive(Resource, Default)]
struct Pointer {
    /// An action that a click has put down, until the next click on it.
    latched: Option<Control>,
    /// The control whose button is being held down.
    holding: Option<Control>,
}

/// A button with a number has been clicked, so many pixels from its left.
#[derive(Message)]
pub struct Chosen {
    pub number: usize,
    pub x: i32,
}

/// This pixel of the school has been clicked.
#[derive(Message)]
pub struct Pointed(pub Point);

/// The button that is under a pixel, or else the nearest within `slack`. The last of these is in front.
fn button_at(buttons: &[(Click, Rect)], at: Point, slack: i32) -> Option<(Click, Rect)> {
    (0..=slack).find_map(|gap| buttons.iter().copied().rfind(|(_, area)| area.grown(gap, gap).contains(at)))
}

fn click(
    (cursor, pointing, art, menu): (Res<Cursor>, Res<Pointing>, Res<Art>, Res<State<Menu>>),
    inspectors: Query<(), With<Inspector>>,
    lens: Single<&Lens>,
    placards: Query<(&Placard, &Transform, &Visibility, Has<OnScreen>)>,
    leaf: Option<Single<&mut Leaf>>,
    (mut presses, mut pointer): (ResMut<Presses>, ResMut<Pointer>),
    (mut chosen, mut pointed): (MessageWriter<Chosen>, MessageWriter<Pointed>),
) {
    let is_click = |press: &Press| press.source == Source::Mouse && press.controls == [Control::Confirm];
    let is_clicked = presses.iter().any(is_click);
    presses.retain(|press| !is_click(press) && (press.source != Source::Mouse || *menu != Menu::None));
    let Some(at) = cursor.0.filter(|_| is_clicked || cursor.is_changed() && leaf.is_some()) else { return };
    let mut shown = Vec::from_iter(placards.iter().filter(|(_, _, it, _)| **it != Visibility::Hidden));
    shown.sort_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z));
    let buttons = Vec::from_iter(shown.into_iter().flat_map(|(placard, place, _, is_on_screen)| {
        let (whole, corner) = (placard.area(&art, place), if is_on_screen { default() } else { lens.corner });
        let buttons = placard.buttons(&art).into_iter();
        buttons.map(move |(click, area)| (click, area.moved(whole.left - corner.x, whole.top - corner.y)))
    }));
    match (button_at(&buttons, at, FINGER_SLACK * i32::from(*pointing == Pointing::Finger)), leaf) {
        (Some((Click::Choose(row), _)), Some(mut leaf)) => {
            leaf.reborrow().map_unchanged(|leaf| &mut leaf.chosen).set_if_neq(row);
            presses.extend(is_clicked.then(|| Press::of(Control::Confirm, Source::Mouse)));
        }
        _ if !is_clicked => {}
        (Some((Click::Choose(number), area)), None) => {
            _ = chosen.write(Chosen { number, x: at.x - area.left })
        }
        (Some((Click::Press(control), _)), _) => {
            pointer.holding = Some(control);
            presses.push(Press::of(control, Source::Mouse));
        }
        // The inspector selects whoever is clicked.
        (None, _) if inspectors.is_empty() && *menu == Menu::None => {
            _ = pointed.write(Pointed(at + lens.corner))
        }
        (None, _) => {}
    }
}

/// A gait stays down from one click to the next, since the pointer is needed for the way.
fn hold(
    (stage, menu, pointing): (Res<Stage>, Res<State<Menu>>, Res<Pointing>),
    (mouse, touches): (Res<ButtonInput<MouseButton>>, Res<Touches>),
    (mut pointer, mut held): (ResMut<Pointer>, ResMut<Held>),
) {
    let is_gait = |control: &mut Control| {
        control.declared().and_then(|id| stage.game.actions.get(&id)).is_some_and(|verb| verb.speed != 100)
    };
    if let Some(gait) = pointer.holding.take_if(is_gait) {
        pointer.latched = (pointer.latched != Some(gait)).then_some(gait);
    }
    pointer.latched.take_if(|_| *pointing == Pointing::Nothing);
    pointer.holding.take_if(|_| !mouse.pressed(MouseButton::Left) && touches.iter().next().is_none());
    held.extend(pointer.latched.into_iter().chain(pointer.holding.filter(|_| *menu == Menu::None)));
}
