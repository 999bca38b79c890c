//! The title screen's picture: the front of the school, and a chase across its yard.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Rect, palette};

use crate::controls::{Control, KeyNames};
use crate::days::is_game_with_days;
use crate::drawing::{Art, Depth, Drawing, OnScreen, Pen, SCREEN, Stamp, Subject};
use crate::{FrameStep, Menu, Screen};

/// Where the menu stands.
pub const EASEL: Rect = Rect::sized(28, 82, 136, 202);
const GROUND: i32 = 296;
const FOOT: Rect = Rect { top: 344, ..SCREEN };
/// The part of the foot that the caption leaves to the legend.
const LEGEND_WIDTH: i32 = 160;
const MOTTO: &str = "Catapults, conkers and ten thousand lines";

/// Cells of the built-in sheet to go through, where the feet start, and the pixels a second to the right.
const CROWD: [(&[i32], (i32, i32), i32); 13] = [
    (&[48], (240, 305), 0),
    (&[120], (619, 309), 0),
    (&[26, 26, 26, 27, 27, 27, 27, 27], (50, 333), 0),
    (&[56, 56, 63, 63], (574, 322), 0),
    (&[32, 33, 34, 35], (130, 326), 36),
    (&[66, 67, 64, 65], (171, 328), 36),
    (&[104, 105, 106, 107], (274, 336), 36),
    (&[114, 115, 112, 113], (310, 327), 36),
    (&[88, 89, 90, 91], (344, 334), 36),
    (&[98, 99, 96, 97], (376, 337), 36),
    (&[80, 81, 82, 83], (419, 338), 36),
    (&[12, 13], (498, 339), 36),
    (&[28, 29, 30], (545, 337), 36),
];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Facade::plugin, Legs::plugin, Caption::plugin, Legend::plugin))
        .add_systems(OnEnter(Screen::Title), spawn.run_if(not(is_game_with_days)))
        .add_systems(OnEnter(Menu::Main), (spawn_foot, spawn_legs.run_if(not(is_game_with_days))))
        .add_systems(Update, (animate, name_keys).in_set(FrameStep::Respond));
}

#[derive(Component)]
struct Facade;

/// Those of the easel, which goes away with its menu.
#[derive(Component)]
#[require(OnScreen, DespawnOnExit::<Menu>(Menu::Main))]
struct Legs;

/// The line at the foot of the screen.
#[derive(Component, Default, PartialEq)]
pub struct Caption(pub String);

/// The names of the keys for up, down and go.
#[derive(Component, Default, PartialEq)]
struct Legend([String; 3]);

/// A row of [`CROWD`].
#[derive(Component)]
#[require(Stamp)]
struct Extra(usize);

fn spawn(mut commands: Commands) {
    let origin = Point::default();
    commands
        .spawn((OnScreen, DespawnOnExit(Screen::Title), Transform::default(), Visibility::default()))
        .with_children(|title| {
            title.spawn((Facade, Depth::Building.at(origin)));
            (0..CROWD.len()).for_each(|row| _ = title.spawn(Extra(row)));
        });
}

fn spawn_foot(mut commands: Commands) {
    let during = || (OnScreen, DespawnOnExit(Menu::Main));
    commands.spawn((Caption::default(), Depth::Bars.at(Point::default()), during()));
    commands.spawn((Legend::default(), Depth::Bars.raised(Point::default(), 1.0), during()));
}

fn spawn_legs(mut commands: Commands) {
    commands.spawn((Legs, Depth::Furniture.at(Point::default())));
}

fn animate(time: Res<Time>, mut extras: Query<(&Extra, &mut Stamp, &mut Transform)>) {
    let (now, margin) = (time.elapsed_secs_f64(), 40);
    for (Extra(row), mut stamp, mut transform) in &mut extras {
        let (cells, (start, y), speed) = CROWD[*row];
        let travelled = (now * f64::from(speed)) as i32;
        let x = (start + margin + travelled) % (SCREEN.width() + 2 * margin) - margin;
        let subject = Subject::Stock(cells[(now * 6.0) as usize % cells.len()]);
        stamp.set_if_neq(Stamp { subject, mirrored: speed > 0 || start < SCREEN.width() / 2 });
        *transform = Depth::Pupils.raised(Point::new(x, y), y as f32 / SCREEN.bottom as f32);
    }
}

fn name_keys(keys: KeyNames, mut legend: Single<&mut Legend>) {
    legend.set_if_neq(Legend([Control::Up, Control::Down, Control::Confirm].map(|it| keys.of(it))));
}

impl Drawing for Legend {
    fn draw(&self, art: &Art) -> Canvas {
        let (mut pen, mut x, y) = (art.pen(FOOT), 4, FOOT.top + 5);
        for (keys, does) in [(&self.0[..2], "choose"), (&self.0[2..], "go")] {
            x = keys.iter().fold(x, |x, key| pen.key(key, x, y) + 1);
            x = pen.text(art.say(does), x + 3, y, palette::CREAM) + 10;
        }
        pen.canvas
    }
}

impl Drawing for Caption {
    fn draw(&self, art: &Art) -> Canvas {
        let (mut pen, y) = (art.pen(FOOT), FOOT.top + 5);
        match art.menu_panel() {
            "blackboard" => pen.strip("ui/bar", FOOT.columns(), FOOT.top),
            _ => pen.panel("ui/plate", FOOT.grown(4, 0)),
        }
        let left = (FOOT.right - 6 - art.font.measure(art.say(&self.0))).max(LEGEND_WIDTH);
        pen.text_within(art.say(&self.0), left, FOOT.right - 6, y, palette::PALE_YELLOW);
        pen.canvas
    }
}

impl Drawing for Facade {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(SCREEN);
        draw_grounds(&mut pen);
        draw_building(&mut pen, art);
        pen.put("tree", 14, 304);
        pen.put("logo", 320, 50);
        for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1), (0, 2)] {
            pen.text_centred(MOTTO, 320 + x, 98 + y, palette::NAVY);
        }
        pen.text_centred(MOTTO, 320, 98, palette::WHITE);
        pen.canvas
    }
}

impl Drawing for Legs {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(Rect { bottom: SCREEN.bottom, ..EASEL.grown(8, 8) });
        let wood = [palette::EARTH, palette::CREAM, palette::BRICK, palette::BROWN, palette::EARTH];
        for (x, lean) in [(EASEL.left + 14, -1), (EASEL.right - 20, 1)] {
            for (down, (across, colour)) in
                (0..236).flat_map(|down| (0..).zip(wood).map(move |it| (down, it)))
            {
                pen.canvas
                    .fill(Rect::sized(x + across + lean * down / 14, EASEL.top - 8 + down, 1, 1), colour);
            }
        }
        pen.canvas
    }
}

fn draw_grounds(pen: &mut Pen) {
    pen.strip("sky", SCREEN.columns(), -14);
    for (x, y) in [(126, 34), (596, 40), (196, 120)] {
        pen.put("cloud/small", x, y);
    }
    pen.put("cloud/big", 566, 118);
    for (x, y) in [(520, 70), (538, 62), (270, 128)] {
        pen.put("gull", x, y);
    }
    for (band, y) in
        [("town/far", 314), ("town/near", 282), ("hedge", 282), ("railings", 294), ("tarmac", 294)]
    {
        pen.strip(band, SCREEN.columns(), y);
    }
    let tarmac = pen.canvas.cropped(Rect { top: 297, bottom: 309, ..SCREEN });
    for (down, across) in [(12, -90), (24, -21), (36, -50)] {
        pen.canvas.stamp(tarmac.cutout(), across, down);
        pen.canvas.stamp(tarmac.cutout(), across + SCREEN.width(), down);
    }
    pen.put("yard/hopscotch", 176, 326);
}

fn draw_building(pen: &mut Pen, art: &Art) {
    let wall = Rect::new(250, GROUND - 124, 610, GROUND);
    let ridge = wall.top - 14;
    pen.canvas.tile(art.kit.get("facade/brick"), wall);
    for (band, sill) in [(GROUND - 66, GROUND - 72), (GROUND - 6, GROUND - 14)] {
        pen.strip("facade/band", wall.columns(), band);
        for x in [26, 66, 106].into_iter().flat_map(|inset| [wall.left + inset, wall.right - inset]) {
            pen.put("facade/window", x, sill);
        }
    }
    pen.strip("cornice", wall.columns(), wall.top);
    pen.put("chimney", wall.left + 46, ridge + 2);
    pen.put("chimney", wall.right - 46, ridge + 2);
    pen.strip("roof", wall.columns(), ridge);
    for (x, ivy, is_left) in [(wall.left, wall.left + 8, true), (wall.right, wall.right - 6, false)] {
        pen.canvas.stamp(art.kit.get("roof/end").mirrored(is_left), x, ridge);
        pen.canvas.column(art.kit.get("drainpipe"), x - 2, wall.rows());
        pen.canvas.stamp(art.kit.get("facade/ivy").mirrored(!is_left), ivy, GROUND);
    }
    pen.put("facade/tower", wall.left.midpoint(wall.right), GROUND + 2);
    for (x, mirrored) in [(336, false), (350, true), (520, false)] {
        pen.canvas.stamp(art.kit.get("pigeon").mirrored(mirrored), x, ridge);
    }
}
