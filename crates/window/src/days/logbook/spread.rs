//! The open logbook: a strip for each person, and a mark to skip or rewind to.

use std::cmp::Ordering;

use bevy::prelude::*;
use skoolyard_content::{Game, Id, Interval, Point};

use super::chart::{Chart, ROW, WIDTH};
use super::note::note;
use super::strips::{Log, Strip};
use super::{Logbook, WrittenUp};
use crate::controls::{Control, Presses, pressed};
use crate::days::pointing::Chosen;
use crate::days::scene::Scene;
use crate::days::turning::go_to_minute;
use crate::days::{Days, Writer};
use crate::drawing::{Block, Click, Depth, OnScreen, Placard, SCREEN};
use crate::menus::{is_in_play, open};
use crate::sound::Play;
use crate::{FrameStep, Menu, Session};

const ROWS_SHOWN: usize = 6;
const LARGE_ROWS_SHOWN: usize = 2;
const NAME_WIDTH: i32 = 88;
/// From how many pixels away a click is taken to mean a mark.
const SNAP: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Logbook), spawn.after(WrittenUp)).add_systems(
        Update,
        (
            open(Menu::Logbook).run_if(is_in_play.and_then(pressed(Control::Logbook))),
            (steer, print).chain().run_if(in_state(Menu::Logbook)),
        )
            .in_set(FrameStep::Respond)
            .in_set(Days),
    );
}

#[derive(Component, PartialEq)]
#[require(OnScreen, Placard, DespawnOnExit::<Menu>(Menu::Logbook))]
struct Spread {
    strip: usize,
    /// The first strip that is in sight.
    first: usize,
    /// The minute that the pointer is over.
    mark: i32,
}

/// It opens on whoever the job is about, or else was last bent, or else is marked as first, or else is nearest.
fn spawn(log: Res<Logbook>, session: Res<Session>, scene: Res<Scene>, mut commands: Commands) {
    let (school, about) = (&session.school, scene.job.as_ref().and_then(|job| job.about));
    let bent = || (0..school.milestones().len()).rev().find_map(|it| Some(log.bends(it).first()?.who));
    let strip_of = |who: Option<Id>| log.strips.iter().position(|it| Some(it.who) == who);
    let distance =
        |nth: usize| Some((school.place(log.strips[nth].who)?.steps_to(school.hero().body.at), nth));
    let nearest = || (0..log.strips.len()).filter_map(distance).min().map(|(_, nth)| nth);
    let first = school.game().profiles.iter().find(|(_, it)| it.first).map(|(who, _)| *who);
    let strip = strip_of(about).or_else(|| strip_of(bent().or(first))).or_else(nearest).unwrap_or(0);
    commands.spawn((Spread { strip, first: 0, mark: log.now }, Depth::Menus.at(Point::default())));
}

/// The morning, now, each hour, and wherever a strip changes.
fn marks(log: &Log, strip: Option<&Strip>) -> Vec<i32> {
    let changes = strip.into_iter().flat_map(|strip| strip.entries(log.minutes)).map(|it| it.minutes.min);
    let hours = log.minutes.range().filter(|minute| minute % 60 == 0);
    let mut marks = Vec::from_iter(changes.chain(hours).chain([log.minutes.min, log.now]));
    marks.retain(|mark| *mark < log.minutes.max || *mark == log.now);
    marks.sort_unstable();
    marks.dedup();
    marks
}

fn steer(
    presses: Res<Presses>,
    (log, writer): (Res<Logbook>, Writer),
    mut clicks: MessageReader<Chosen>,
    mut spread: Single<&mut Spread>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    for &Chosen { number, x } in clicks.read() {
        let chart = chart(&log, &writer, spread.mark);
        let off = |minute: &i32| (chart.x_of(*minute) + NAME_WIDTH - x).abs();
        let near = marks(&log, log.strips.get(number)).into_iter().filter(|it| chart.minutes.contains(*it));
        let near = near.min_by_key(off).filter(|it| off(it) <= SNAP);
        let minute = near.unwrap_or_else(|| chart.minute_at(x - NAME_WIDTH).min(log.minutes.max - 1));
        (spread.strip, spread.mark) = (number, if x < NAME_WIDTH { spread.mark } else { minute });
    }
    let count = log.strips.len().max(1);
    for control in presses.iter().flat_map(|press| &press.controls) {
        let (marks, mark) = (marks(&log, log.strips.get(spread.strip)), spread.mark);
        match control {
            Control::Up => spread.strip = (spread.strip + count - 1) % count,
            Control::Down => spread.strip = (spread.strip + 1) % count,
            Control::Left => spread.mark = marks.into_iter().rfind(|it| *it < mark).unwrap_or(mark),
            Control::Right => spread.mark = marks.into_iter().find(|it| *it > mark).unwrap_or(mark),
            Control::Confirm => {
                menu.set(Menu::None);
                commands.run_system_cached_with(go_to_minute, mark);
            }
            Control::Back | Control::Logbook => menu.set(Menu::None),
            _ => continue,
        }
        commands.trigger(Play("menu"));
    }
}

/// In large text it is the half of the day that the mark is in, so that as much fits on a spell.
fn chart<'a, 'w>(log: &'a Log, writer: &'a Writer<'w>, mark: i32) -> Chart<'a, 'w> {
    let Interval { min, max } = log.minutes;
    let span = (max - min) / writer.zoom();
    let start = if mark < min + span { min } else { max - span };
    Chart { minutes: Interval::new(start, start + span), ..Chart::of_day(log, writer) }
}

fn print(
    (writer, log, scene, session): (Writer, Res<Logbook>, Res<Scene>, Res<Session>),
    spread: Single<(&mut Spread, &mut Placard)>,
) {
    let (mut spread, mut placard) = spread.into_inner();
    if !spread.is_changed() && !log.is_changed() && !writer.has_changed() {
        return;
    }
    let (theme, chart, count) = (writer.theme(), chart(&log, &writer, spread.mark), log.strips.len());
    let most = if writer.is_large() { LARGE_ROWS_SHOWN } else { ROWS_SHOWN };
    // The rows stay where they are while the chosen one is in sight, so that none moves from under a click.
    let first = spread.first.min(spread.strip).max((spread.strip + 1).saturating_sub(most));
    spread.bypass_change_detection().first = first;
    let shown = log.strips.iter().enumerate().skip(first).take(most);
    let rows =
        shown.map(|(nth, strip)| row(&chart, strip, nth, (nth == spread.strip).then_some(spread.mark)));
    let job = [writer.label(&scene.day, theme.accent), writer.label(&scene.task, theme.ink)];
    let job = writer.first_to_fit([Block::row(8, job.clone()), job[0].clone()], 560);
    let place = if count > most { format!("{} / {count}", spread.strip + 1) } else { String::new() };
    let chosen = log.strips.get(spread.strip);
    let page = [
        Block::row(0, [job, Block::Spring, Block::text(place, theme.faint)]),
        chart.heading(NAME_WIDTH),
        Block::column(0, rows),
        Block::Spring,
        chosen.map_or(Block::Nothing, |it| note(&writer, &log, it, spread.mark, session.school.milestones())),
        Block::Spring,
    ];
    let legend = legend(&writer, &log, spread.mark);
    let height = SCREEN.height() - 6 - legend.size(&writer.art).y;
    let rings = Block::column(0, (0..height / 24).map(|_| Block::piece("ui/ring").at_least(0, 24)));
    let page = Block::column(1, page).padded(12, 6).at_least(0, height).on("ui/page");
    let page = Block::Pile(vec![page, Block::row(0, [rings, Block::Spring]).at_least(SCREEN.width() - 4, 0)]);
    let book = Block::column(2, [page, legend]);
    placard.0 = book.padded(2, 2).at_least(SCREEN.width(), SCREEN.height()).on("ui/cover").filled(theme.ink);
}

fn short_name(game: &Game, who: Id) -> &'static str {
    game.character(who).and_then(|it| it.title).unwrap_or_else(|| game.name_of(who)).as_str()
}

fn row(chart: &Chart, strip: &Strip, nth: usize, mark: Option<i32>) -> Block {
    let (writer, theme) = (chart.writer, chart.writer.theme());
    let name = writer.art.font.cut(short_name(writer.game(), strip.who), NAME_WIDTH - 27);
    let name = Block::row(3, [writer.face(strip.who), Block::text(name, theme.ink), Block::Spring]);
    let drawn = Chart { width: WIDTH / writer.zoom(), ..*chart }.strip(strip, mark).enlarged(writer.zoom());
    let row =
        Block::row(0, [name.at_least(NAME_WIDTH, ROW), Block::Picture(drawn)]).button(Click::Choose(nth));
    Block::column(
        0,
        [if mark.is_some() { row.filled(theme.chosen) } else { row }, Block::gap(0, 1).filled(theme.ruling)],
    )
}

fn legend(writer: &Writer, log: &Log, mark: i32) -> Block {
    let (theme, time) = (writer.theme(), writer.time(mark));
    let go = match mark.cmp(&log.now) {
        Ordering::Less => writer.fill("Rewind to {time}", &[("time", &time)]),
        Ordering::Equal => writer.say("Carry on").into(),
        Ordering::Greater => writer.fill("Skip to {time}", &[("time", &time)]),
    };
    let side = writer.button_height().min(22);
    let pair = |controls: [Control; 2], phrase| {
        let keys = controls.map(|it| writer.key(it).at_least(side * 3 / 2, side).button(Click::Press(it)));
        let words =
            if writer.is_large() { Block::Nothing } else { Block::text(writer.say(phrase), theme.bright) };
        Block::row(4, [Block::row(1, keys), words])
    };
    let legend = [
        pair([Control::Left, Control::Right], "Marks"),
        pair([Control::Up, Control::Down], "People"),
        writer.legend(Control::Confirm, writer.label(go, theme.highlight)),
        Block::Spring,
        writer.legend(Control::Logbook, writer.label(writer.say("Close"), theme.bright)),
    ];
    Block::row(12, legend).padded(16, 0)
}
