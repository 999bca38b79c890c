//! The end of a game.

use bevy::prelude::*;
use skoolyard_scenery::Rect;

use super::{Blackboard, Menu, Trail, is_in_play, open};
use crate::controls::{Control, pressed};
use crate::days::is_game_with_days;
use crate::guidance::ReportDue;
use crate::interface::{Notices, thousands};
use crate::play::new_game;
use crate::{FrameStep, Screen, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::GameOver), spawn).add_systems(
        Update,
        (
            choose
                .in_set(FrameStep::Respond)
                .run_if(in_state(Menu::GameOver).and_then(pressed(Control::Confirm))),
            // By then, a save that was chosen here has been taken up.
            open(Menu::GameOver)
                .in_set(FrameStep::Move)
                .run_if(is_in_play.and_then(is_over))
                .run_if(not(is_game_with_days)),
        ),
    );
}

fn is_over(session: Option<Res<Session>>, notices: Res<Notices>, report: Res<ReportDue>) -> bool {
    session.is_some_and(|session| session.school.score().game_over)
        && !notices.hold_up_play()
        && report.0.is_none()
}

fn spawn(session: Res<Session>, mut trail: ResMut<Trail>, mut commands: Commands) {
    let score = session.school.score();
    let [points, best, lines] = [score.points, score.best, score.lines].map(thousands);
    let board = Blackboard {
        area: Rect::sized(235, 103, 170, 124),
        chosen: trail.back_in(Menu::GameOver),
        heading: if score.expelled { "EXPELLED!" } else { "SENT HOME!" }.into(),
        rows: vec!["Play again".into(), "Load".into(), "Title screen".into()],
        footer: (format!("Score: {points}\nBest score: {best}\nLines: {lines}"), 3),
        ..default()
    };
    commands.spawn(board.during(Menu::GameOver));
}

fn choose(
    board: Single<&Blackboard>,
    mut trail: ResMut<Trail>,
    mut menu: ResMut<NextState<Menu>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match board.chosen {
        0 => {
            commands.run_system_cached(new_game);
            menu.set(Menu::None);
        }
        1 => {
            trail.0 = Some((Menu::GameOver, board.chosen));
            menu.set(Menu::Load);
        }
        _ => screen.set(Screen::Title),
    }
}
