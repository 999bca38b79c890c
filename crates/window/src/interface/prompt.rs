//! A line at the edge of the screen that says what is wanted of the hero, and with which key.

use std::cmp::Ordering;

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;
use skoolyard_content::schema::Room;
use skoolyard_content::{Facing, Offence, Point, Pose};
use skoolyard_scenery::{Canvas, Rect, palette};
use skoolyard_sim::{Frame as Command, Period, School};

use super::is_hero_high_up;
use crate::controls::{Control, key_name};
use crate::drawing::{Art, Depth, Drawing, Lens, OnScreen, SCREEN, VIEW};
use crate::{Frame, Menu, Screen, Session};

const HEIGHT: i32 = 19;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Prompt::plugin)
        .add_systems(OnEnter(Screen::Playing), spawn_prompts)
        .add_systems(Update, advise.in_set(Frame::Show));
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
#[require(OnScreen, DespawnOnExit::<Screen>(Screen::Playing))]
pub struct Prompt {
    pub key: Option<String>,
    pub text: String,
    /// Whether its right end is where it is put, and not its middle.
    in_corner: bool,
}

#[derive(Component)]
struct Advice;

fn spawn_prompts(bindings: Single<&InputMap<Control>>, mut commands: Commands) {
    let help = Prompt { key: Some(key_name(&bindings, Control::Help)), text: "Keys".into(), in_corner: true };
    commands.spawn((help, Depth::Prompts.at(Point::new(SCREEN.right - 2, 2))));
    commands.spawn((Advice, Prompt::default()));
}

fn advise(
    session: Res<Session>,
    menu: Res<State<Menu>>,
    bindings: Single<&InputMap<Control>>,
    lens: Single<&Lens>,
    prompt: Single<(&mut Prompt, &mut Transform), With<Advice>>,
) {
    let (mut prompt, mut transform) = prompt.into_inner();
    // On the top floor, the roof is where speech and notices go.
    let y = if is_hero_high_up(&session.school, lens.view()) { VIEW.bottom - HEIGHT - 2 } else { 2 };
    transform.set_if_neq(Depth::Prompts.at(Point::new(VIEW.right / 2, y)));
    let (control, text) = advice(&session.school).filter(|_| *menu == Menu::None).unwrap_or_default();
    prompt.set_if_neq(Prompt { key: control.map(|it| key_name(&bindings, it)), text, in_corner: false });
}

fn advice(school: &School) -> Option<(Option<Control>, String)> {
    let (game, hero, status) = (school.game(), school.hero(), school.hero_status());
    let press = |control, text: &str| Some((Some(control), text.to_owned()));
    let room = school.clock().lesson_in(game).and_then(|lesson| game.rooms.get(&lesson.room?));
    let is_in_room = room.is_some_and(|room| room.holds(hero.body.at));
    let is_assembly = school.clock().period == Period::Assembly;
    match hero.body.pose {
        _ if status.must_answer => press(Control::Understood, "Say that you understand"),
        _ if status.is_injured || status.frozen_by.is_some() || school.score().expelled => None,
        _ if school.is_hero_writing() => press(Control::Enter, "Type your words, then put the chalk down"),
        _ if matches!(hero.stack.top(), Some(Command::Ride(_))) => {
            Some((None, "Left and right in turn to pedal; up to stand, down to get off".into()))
        }
        Pose::SittingOnFloor if is_assembly && is_in_room => None,
        Pose::KnockedOut | Pose::SittingOnFloor => press(Control::SitStand, "Get up"),
        Pose::SittingOnChair if !is_in_room => press(Control::SitStand, "Stand up"),
        _ => match (school.hero_offence(), room) {
            (Some(Offence::GetOut), _) => Some((None, "You are out of bounds: do not get caught!".into())),
            (_, Some(room)) if !is_in_room => Some((None, directions(hero.body.at, room))),
            (Some(Offence::SitDown), _) => {
                press(Control::SitStand, "Stand at a chair, face the front and sit")
            }
            (Some(Offence::SitFacingStage), _) => press(Control::SitStand, "Face the stage and sit"),
            _ => None,
        },
    }
}

fn directions(from: Point, room: &Room) -> String {
    let level = match from.y.cmp(&from.y.clamp(room.rows().min, room.y)) {
        Ordering::Greater => Some("upstairs"),
        Ordering::Less => Some("downstairs"),
        Ordering::Equal => None,
    };
    let side = Facing::towards(from.x, from.x.clamp(room.x.min, room.x.max)).map(|side| match side {
        Facing::Left => "to the left",
        Facing::Right => "to the right",
    });
    format!("{}: {}", room.name, Vec::from_iter(level.into_iter().chain(side)).join(", "))
}

impl Drawing for Prompt {
    fn draw(&self, art: &Art) -> Canvas {
        if self.text.is_empty() {
            return Canvas::default();
        }
        let cap = self.key.as_ref().map_or(0, |key| art.key_width(key) + 1);
        let width = (cap + art.font.measure(&self.text) + 13).min(SCREEN.width() - 120);
        let area = Rect::sized(if self.in_corner { -width } else { -width / 2 }, 0, width, HEIGHT);
        let mut pen = art.pen(area);
        pen.panel("ui/sign", area);
        if let Some(key) = &self.key {
            pen.key(key, area.left + 3, 5);
        }
        let colour = if self.key.is_some() { palette::WHITE } else { palette::PALE_YELLOW };
        pen.text_within(&self.text, area.left + cap + 6, area.right, 5, colour);
        pen.canvas
    }
}
