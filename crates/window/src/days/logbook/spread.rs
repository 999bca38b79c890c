//! The open logbook: a strip for each person, and a mark to skip or rewind to.

use bevy::prelude::*;
use skoolyard_content::{Game, Id, Point};

use super::chart::{Chart, ROW, WIDTH};
use super::{Log, Strip, WrittenUp};
use crate::controls::{Control, Presses, pressed};
use crate::days::pointing::Chosen;
use crate::days::scene::Scene;
use crate::days::turning::go_to_minute;
use crate::days::{Days, Writer};
use crate::drawing::{Block, Click, Depth, OnScreen, Placard, SCREEN};
use crate::menus::{is_in_play, open};
use crate::sound::Play;
use crate::{FrameStep, Menu};

const ROWS_SHOWN: usize = 6;
const NAME_WIDTH: i32 = 88;
/// A click is told as one number: the strip, times this, and the mark.
const MOST_MARKS: usize = 1 << 16;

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
    /// The minute that the pointer is over.
    mark: i32,
}

fn spawn(log: Res<Log>, mut commands: Commands) {
    let strip = log.strips.iter().position(|strip| Some(strip.who) == log.latest_bent).unwrap_or(0);
    commands.spawn((Spread { strip, mark: log.now }, Depth::Menus.at(Point::default())));
}

/// The morning, now, each hour, and wherever a strip changes.
fn marks(log: &Log, strip: Option<&Strip>) -> Vec<i32> {
    let spells = strip.into_iter().flat_map(|strip| &strip.spells);
    let changes = spells.flat_map(|spell| [spell.minutes.min, spell.minutes.max]);
    let mut marks = Vec::from_iter(changes.chain(log.hours()).chain([log.minutes.min, log.now]));
    marks.retain(|mark| *mark < log.minutes.max || *mark == log.now);
    marks.sort_unstable();
    marks.dedup();
    marks
}

fn steer(
    presses: Res<Presses>,
    log: Res<Log>,
    mut clicks: MessageReader<Chosen>,
    mut spread: Single<&mut Spread>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    for Chosen(number) in clicks.read() {
        let strip = number / MOST_MARKS;
        let mark = marks(&log, log.strips.get(strip)).get(number % MOST_MARKS).copied();
        (spread.strip, spread.mark) = (strip, mark.unwrap_or(spread.mark));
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

fn print(writer: Writer, log: Res<Log>, scene: Res<Scene>, spread: Single<(Ref<Spread>, &mut Placard)>) {
    let (spread, mut placard) = spread.into_inner();
    if !spread.is_changed() && !log.is_changed() && !writer.art.is_changed() {
        return;
    }
    let (theme, chart) = (writer.theme(), Chart { log: &log, writer: &writer });
    let job = Block::row(
        8,
        [Block::text(&scene.day, theme.accent), Block::text(&scene.task, theme.ink).no_wider_than(WIDTH)],
    );
    let first = spread.strip.saturating_sub(ROWS_SHOWN / 2).min(log.strips.len().saturating_sub(ROWS_SHOWN));
    let shown = log.strips.iter().enumerate().skip(first).take(ROWS_SHOWN);
    let rows =
        shown.map(|(nth, strip)| row(&chart, strip, nth, (nth == spread.strip).then_some(spread.mark)));
    let more =
        (log.strips.len() > ROWS_SHOWN).then(|| format!("{} / {}", spread.strip + 1, log.strips.len()));
    let page = [
        Block::row(0, [job, Block::Spring, Block::small(more.unwrap_or_default(), theme.faint)]),
        chart.heading(NAME_WIDTH),
        Block::column(0, rows),
        Block::Spring,
        log.strips.get(spread.strip).map_or(Block::Nothing, |strip| note(&writer, strip, spread.mark)),
        Block::Spring,
    ];
    let rings = Block::column(0, (0..13).map(|_| Block::piece("ui/ring").at_least(0, 24)));
    let page = Block::column(2, page).padded(12, 6).at_least(0, 318).on("ui/page");
    let page = Block::Pile(vec![page, Block::row(0, [rings, Block::Spring]).at_least(SCREEN.width() - 4, 0)]);
    let book = Block::column(
        2,
        [
            Block::row(0, [Block::Spring, tabs(&writer, &scene), Block::gap(24, 0)]),
            page,
            legend(&writer, &log, spread.mark),
        ],
    );
    placard.0 = book.padded(2, 3).at_least(SCREEN.width(), SCREEN.height()).on("ui/cover").filled(theme.ink);
}

fn tabs(writer: &Writer, scene: &Scene) -> Block {
    let (game, theme) = (writer.game(), writer.theme());
    let days = game.days.values().enumerate().skip(scene.day_index.saturating_sub(4)).take(7);
    Block::row(
        2,
        days.map(|(index, day)| {
            let flag =
                game.title_screen.bullets.iter().cycle().nth(index).map_or(Block::Nothing, Block::piece);
            let (colour, panel) =
                if index == scene.day_index { (theme.ink, "ui/label") } else { (theme.muted, "ui/plate") };
            Block::row(3, [flag, Block::text(day.name.as_str(), colour)])
                .padded(5, 2)
                .at_least(0, 16)
                .on(panel)
        }),
    )
}

fn short_name(game: &Game, who: Id) -> &'static str {
    game.character(who).and_then(|it| it.title).unwrap_or_else(|| game.name_of(who)).as_str()
}

fn row(chart: &Chart, strip: &Strip, nth: usize, mark: Option<i32>) -> Block {
    let (writer, theme) = (chart.writer, chart.writer.theme());
    let name = writer.art.font.cut(short_name(writer.game(), strip.who), NAME_WIDTH - 27);
    let name = Block::row(3, [writer.face(strip.who), Block::text(name, theme.ink), Block::Spring])
        .at_least(NAME_WIDTH, ROW);
    let buttons = chart.buttons(&marks(chart.log, Some(strip)), nth * MOST_MARKS);
    let name = name.button(Click::Choose((nth + 1) * MOST_MARKS - 1));
    let row = Block::row(0, [name, Block::Pile(vec![chart.strip(strip, mark), buttons])]);
    Block::column(
        0,
        [if mark.is_some() { row.filled(theme.chosen) } else { row }, Block::gap(0, 1).filled(theme.ruling)],
    )
}

/// What is known of someone, and what he does at the mark.
fn note(writer: &Writer, strip: &Strip, mark: i32) -> Block {
    let (game, theme) = (writer.game(), writer.theme());
    let notes = game.profiles.get(&strip.who).into_iter().flat_map(|profile| &profile.notes).map(
        |(heading, words)| {
            let words = Block::text(words.as_str(), theme.ink).no_wider_than(250);
            Block::row(4, [Block::small(heading.as_str(), theme.accent).at_least(24, 0), words])
        },
    );
    let name = Block::text(game.name_of(strip.who).as_str(), theme.ink);
    let name = Block::row(0, [Block::column(0, [name, Block::gap(0, 1).filled(theme.accent)])]);
    let spell = strip.spells.iter().find(|spell| (spell.minutes.min..spell.minutes.max).contains(&mark));
    let place = spell.map_or(writer.say("I have not seen where."), |spell| &spell.place);
    let at_mark = [
        Block::row(6, [Block::text(writer.time(mark), theme.accent), Block::text(place, theme.ink)]),
        spell.map_or(Block::Nothing, |it| Block::text(&it.doing, theme.ink).no_wider_than(220)),
        spell.map_or(Block::Nothing, |it| Block::text(&it.cause, theme.accent).no_wider_than(220)),
    ];
    let known = Block::column(1, [name].into_iter().chain(notes));
    Block::row(
        8,
        [writer.portrait(strip.who), known, Block::Spring, Block::column(1, at_mark).at_least(220, 0)],
    )
}

fn legend(writer: &Writer, log: &Log, mark: i32) -> Block {
    let words = |words: String| Block::text(words, writer.theme().bright);
    let time = writer.time(mark);
    let go = match mark.cmp(&log.now) {
        std::cmp::Ordering::Less => writer.fill("Rewind to {time}", &[("time", &time)]),
        std::cmp::Ordering::Equal => writer.say("Carry on").into(),
        std::cmp::Ordering::Greater => writer.fill("Skip to {time}", &[("time", &time)]),
    };
    let pair = |controls: [Control; 2], phrase| {
        let keys = controls.map(|control| writer.key(control).button(Click::Press(control)));
        Block::row(4, [Block::row(1, keys), words(writer.say(phrase).into())])
    };
    Block::row(
        16,
        [
            Block::gap(8, 0),
            pair([Control::Left, Control::Right], "Marks"),
            pair([Control::Up, Control::Down], "People"),
            writer.legend(Control::Confirm, words(go)),
            Block::Spring,
            writer.legend(Control::Logbook, words(writer.say("Close").into())),
            Block::gap(8, 0),
        ],
    )
}
