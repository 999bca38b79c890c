//! Shields, the safe, doors, windows, cups and the chained bike.

use bevy::prelude::*;
use skoolyard_content::{Point, Pose};
use skoolyard_scenery::{ChainedBike, Fixture, State, Subject};
use skoolyard_sim::{Liquid, School};

use super::scenery::{Scenery, needs_building, rebuild};
use crate::drawing::{self, Art, Depth, Stamp, beside, visible_if};
use crate::loading::Stage;
use crate::settings::Settings;
use crate::{FrameStep, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn.after(rebuild).run_if(needs_building), (show_fixtures, show_bike))
            .chain()
            .in_set(FrameStep::Show),
    );
}

#[derive(Component)]
#[require(Scenery, Stamp)]
struct Shown(Fixture, Option<State>);

#[derive(Component)]
#[require(Scenery)]
struct Chained;

fn spawn(stage: Res<Stage>, art: Res<Art>, mut commands: Commands) {
    for fixture in &stage.scenery.fixtures {
        commands.spawn((Shown(*fixture, None), Depth::Fixtures.at(fixture.at)));
    }
    if let Some(ChainedBike { sprites, at }) = stage.scenery.bike
        && let Some(cell) = art.cast.as_ref().and_then(|cast| cast.cell(sprites, Pose::BikeUpright, 0))
    {
        commands.spawn((
            Chained,
            Stamp { subject: drawing::Subject::Cell(cell), mirrored: false },
            Depth::Fixtures.at(at),
            children![(Stamp::piece(ChainedBike::CHAIN), beside(Point::default(), true))],
        ));
    }
}

fn show_fixtures(
    session: Res<Session>,
    settings: Res<Settings>,
    mut fixtures: Query<(&mut Shown, &mut Stamp)>,
) {
    let school = &session.school;
    let lit: Vec<_> = school
        .shields()
        .map(|(shield, _)| shield.flashing && (shield.bright || !settings.flashing))
        .collect();
    for (mut shown, mut stamp) in &mut fixtures {
        let Shown(fixture, before) = *shown;
        let state = state_of(fixture.subject, school, &lit);
        if before != Some(state) {
            (shown.1, *stamp) = (Some(state), Stamp::piece(&fixture.piece(state)).mirrored(fixture.mirrored));
        }
    }
}

fn state_of(subject: Subject, school: &School, lit: &[bool]) -> State {
    match subject {
        Subject::Shield(index) if lit.get(index) == Some(&true) => State::Lit,
        Subject::Shield(_) => State::Dull,
        Subject::Safe if school.year().stage == skoolyard_sim::ShieldStage::StopShields => State::Open,
        Subject::Door(id) | Subject::Window(id) if school.is_shut(id) == Some(false) => State::Open,
        Subject::Safe | Subject::Door(_) | Subject::Window(_) => State::Shut,
        // A frog in a cup is an actor, and is drawn like any other.
        Subject::Cup(id) => match school.cup(id) {
            Some(Liquid::Water) => State::Water,
            Some(Liquid::Sherry) => State::Sherry,
            None => State::Empty,
        },
    }
}

fn show_bike(session: Res<Session>, mut bike: Single<&mut Visibility, With<Chained>>) {
    bike.set_if_neq(visible_if(session.school.is_bike_chained()));
}
