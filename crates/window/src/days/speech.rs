//! Speech bubbles and prompts, each as near to what it is about as there is room.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{Canvas, Rect};

use super::Writer;
use super::clearing::{Clearing, Leeway, MARK_HEIGHT, Placing, shift};
use super::scene::Scene;
use crate::Menu;
use crate::drawing::{Art, Block, Depth, Drawing, Placard, Pool, Stamp};
use crate::picture::Figures;

const WIDTH: i32 = 150;
/// The most bubbles at once. More would hide the school.
const MOST: usize = 3;
const TAIL_HEIGHT: i32 = 6;
/// How far from its tip a tail still plainly points at it.
const TAIL_REACH: i32 = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Tether::plugin).add_systems(Update, show_labels.in_set(Placing::Labels));
}

#[derive(Component, Default)]
struct Label;

#[derive(Component, Default)]
struct Tail;

/// A dotted line to this pixel, from a label that has had to stray.
#[derive(Component, PartialEq)]
struct Tether(Point);

#[derive(Component, Default)]
struct Strayed;

/// Something to write near a pixel of the school.
struct Wanted {
    about: Id,
    is_prompt: bool,
    block: Block,
    tip: Point,
}

fn prompts(writer: &Writer, scene: &Scene, figures: &Figures) -> Vec<Wanted> {
    let theme = writer.theme();
    let wanted = |(about, block, over): (Id, Block, Point)| Wanted {
        about,
        is_prompt: true,
        block: block.on("ui/plate"),
        tip: figures.head(about).unwrap_or(over),
    };
    if let Some(toil) = &scene.toil {
        let words = writer.prose(&toil.label, theme.highlight, WIDTH);
        let bar =
            Block::progress(toil.percent, (words.size(&writer.art).x, 3), [theme.highlight, theme.faint]);
        return vec![wanted((toil.about, Block::column(1, [words, bar]).padded(5, 3), toil.over))];
    }
    let offers = scene.offers.chunk_by(|a, b| a.about == b.about).map(|offers| {
        // What cannot be done is worth its room only if it is the first thing that he would try.
        let lines =
            offers.iter().filter(|it| it.is_possible || it.control == offers[0].control).map(|offer| {
                let colour = if offer.is_possible { theme.highlight } else { theme.muted };
                let words = Block::row(0, [writer.prose(&offer.label, colour, WIDTH), Block::gap(4, 0)]);
                writer.legend(offer.control, words)
            });
        (offers[0].about, Block::column(1, lines).padded(1, 1), offers[0].over)
    });
    let excuse = scene.excuse.iter();
    let excuse =
        excuse.map(|(about, why, over)| (*about, writer.prose(why, theme.muted, WIDTH).padded(5, 2), *over));
    Vec::from_iter(offers.chain(excuse).map(wanted))
}

fn bubbles(writer: &Writer, scene: &Scene, figures: &Figures, view: Rect) -> Vec<Wanted> {
    Vec::from_iter(scene.speech.iter().filter_map(|(who, words, over)| {
        let head = Some(figures.head(*who).unwrap_or(*over)).filter(|it| view.grown(8, 8).contains(*it))?;
        let block = writer.prose(words, writer.theme().ink, WIDTH).padded(6, 3).on("ui/bubble");
        let is_marked = scene.watchers.iter().any(|it| it.id == *who && it.is_marked());
        Some(Wanted {
            about: *who,
            is_prompt: false,
            block,
            tip: head.up(MARK_HEIGHT * i32::from(is_marked)),
        })
    }))
}

fn show_labels(
    (scene, writer, figures, menu): (Res<Scene>, Writer, Figures, Res<State<Menu>>),
    mut clearing: ResMut<Clearing>,
    mut offsets: Local<HashMap<(Id, bool), Point>>,
    mut pools: ParamSet<(Pool<Label, Placard>, Pool<Tail, Stamp>, Pool<Strayed, Tether>)>,
) {
    let (hero, before, view) = (writer.game().hero_id(), std::mem::take(&mut *offsets), clearing.view);
    let mut bubbles = bubbles(&writer, &scene, &figures, view);
    // Whatever is being read stays up, and then the nearest have their say.
    let middle = Point::new(view.left.midpoint(view.right), view.top.midpoint(view.bottom));
    bubbles.sort_by_key(|it| {
        (it.about != hero, !before.contains_key(&(it.about, false)), it.tip.steps_to(middle))
    });

    let (mut labels, mut tails, mut tethers) = (Vec::new(), Vec::new(), Vec::new());
    let wanted = prompts(&writer, &scene, &figures).into_iter().chain(bubbles.into_iter().take(MOST));
    // A finale has subtitles.
    for Wanted { about, is_prompt, block, tip } in wanted.filter(|_| *menu == Menu::None && !scene.is_won) {
        let size = block.size(&writer.art);
        let home = Rect::sized(tip.x - size.x / 2, tip.y - size.y - TAIL_HEIGHT, size.x, size.y);
        let leeway = Leeway { slack: (size.x / 2 - 9).max(0), sideways: 12, up: 14, down: 18 };
        let area = clearing.claim(home, leeway, before.get(&(about, is_prompt)).copied().unwrap_or_default());
        offsets.insert((about, is_prompt), shift(home, area));

        let rise = labels.len() as f32 / 16.0;
        labels.push((Placard(block), Depth::Bubbles.raised(Point::new(area.left, area.top), rise)));
        let root =
            Point::new(tip.x.min(area.right - 8).max(area.left + 7), tip.y.clamp(area.top, area.bottom));
        if root.y == area.bottom {
            let tail = if is_prompt { "ui/pointer" } else { "ui/bubble-tail" };
            let at = root.up(2 + writer.art.kit.get(tail).bounds().top);
            tails.push((Stamp::piece(tail), Depth::Bubbles.raised(at, rise + 0.03)));
        }
        if root.y != area.bottom || root.steps_to(tip) > TAIL_REACH {
            tethers.push((Tether(tip - root), Depth::Effects.at(root)));
        }
    }
    pools.p0().show(labels);
    pools.p1().show(tails);
    pools.p2().show(tethers);
}

impl Drawing for Tether {
    fn draw(&self, art: &Art) -> Canvas {
        let Point { x, y } = self.0;
        let mut canvas = Canvas::covering(Rect::new(x.min(0), y.min(0), x.max(0), y.max(0)).grown(3, 3));
        let (Some(theme), length) = (art.theme(), x.abs().max(y.abs()).max(1)) else { return canvas };
        for along in (0..length).rev().step_by(4) {
            let dot = Rect::sized(x * along / length, y * along / length, 1, 1);
            canvas.fill(dot.grown(1, 1), theme.ink);
            canvas.fill(dot, theme.bright);
        }
        canvas
    }
}
