//! The menu of what the hero can do just now.

use bevy::prelude::*;
use skoolyard_content::{Point, Text};
use skoolyard_scenery::Rect;

use crate::controls::{Control, Presses, pressed};
use crate::drawing::{Art, Depth, VIEW};
use crate::menus::is_in_play;
use crate::{Blackboard, FrameStep, Menu, Session};

/// The most rows that are in sight at once.
const MOST_ROWS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Deeds), spawn).add_systems(
        Update,
        (open.run_if(is_in_play.and_then(pressed(Control::Deeds))), choose.run_if(in_state(Menu::Deeds)))
            .in_set(FrameStep::Respond),
    );
}

/// The offer in each row.
#[derive(Component)]
#[require(DespawnOnExit::<Menu>(Menu::Deeds))]
struct Offers(Vec<Text>);

/// At a blackboard, the key is a letter like any other.
fn open(session: Res<Session>, mut menu: ResMut<NextState<Menu>>) {
    if !session.school.is_hero_writing() && !session.school.offers().is_empty() {
        menu.set(Menu::Deeds);
    }
}

fn spawn(session: Res<Session>, art: Res<Art>, mut commands: Commands) {
    let offers = session.school.offers();
    let labels: Vec<_> = offers.iter().map(|offer| offer.as_str()).chain(["Never mind"]).collect();
    let width = (art.widest(&labels) + 48).clamp(130, VIEW.width() - 40);
    let height = labels.len().min(MOST_ROWS) as i32 * 14 + 22;
    let area = Rect::new(VIEW.right - width - 4, VIEW.bottom - height - 26, VIEW.right - 4, VIEW.bottom - 26);
    let board = Blackboard { area, rows: labels.into_iter().map(Into::into).collect(), ..default() };
    commands.spawn((board, Offers(offers), Depth::Menus.at(Point::default())));
}

/// The key that opened it also chooses, so pressing that twice does the first thing.
fn choose(
    presses: Res<Presses>,
    list: Single<(&Blackboard, &Offers)>,
    mut session: ResMut<Session>,
    mut menu: ResMut<NextState<Menu>>,
) {
    let (board, offers) = *list;
    if presses.has(Control::Confirm) || presses.has(Control::Deeds) {
        session.deed = offers.0.get(board.chosen).copied();
    } else if !presses.has(Control::Back) {
        return;
    }
    menu.set(Menu::None);
}
