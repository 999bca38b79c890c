//! Signs at the edge of the screen: what is wanted of the hero, and the keys for more help.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Rect, feet, palette};

use super::sentence::Sentence;
use super::{Aids, Guidance, Pool, show};
use crate::controls::{Control, KeyNames};
use crate::days::is_game_with_days;
use crate::drawing::{Art, Depth, Drawing, Lens, OnScreen, VIEW};
use crate::interface::{Bubble, is_hero_high_up};
use crate::{FrameStep, Menu, Session};

/// The room between the map and the sign in the other corner.
const WIDTH: i32 = 356;
const MOST_LINES: usize = 3;
/// How far down the view a sign at the top can reach.
const REACH: i32 = 52;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Prompt::plugin)
        .add_systems(Update, advise.in_set(FrameStep::Show).run_if(not(is_game_with_days)));
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(OnScreen)]
pub struct Prompt {
    pub words: Sentence,
    pin: Pin,
}

/// Which part of the view a sign is pinned to.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pin {
    Corner,
    Top,
    /// Under the top floor.
    Middle,
    Bottom,
}

fn advise(
    session: Res<Session>,
    lens: Single<&Lens>,
    guidance: Res<Guidance>,
    aids: Res<Aids>,
    menu: Res<State<Menu>>,
    keys: KeyNames,
    art: Res<Art>,
    bubbles: Query<(&Bubble, &Transform), Without<Prompt>>,
    mut prompts: Pool<Prompt>,
    mut commands: Commands,
) {
    let notebook = aids.notebook.then_some((Control::Notebook, "Notebook  "));
    let help = keys.legend(notebook.into_iter().chain([(Control::Help, "Keys")]));
    let advice = guidance.prompt.as_ref().map(|prompt| match prompt.action {
        Some(action) => keys.legend([(action.into(), prompt.words.as_str())]),
        None => keys.fill(&prompt.words),
    });
    let hurry =
        || keys.legend([(Control::FastForward, "Sit tight until the bell. Hold it to hurry the lesson")]);
    let advice = advice.or_else(|| guidance.is_being_taught.then(hurry));
    let on_screen = |area: Rect| area.moved(-lens.corner.x, -lens.corner.y);
    let speech = Vec::from_iter(bubbles.iter().map(|(bubble, at)| on_screen(bubble.area(at, &art))));
    // On the top floor, the roof is where speech and notices go.
    let is_speech_high = speech.iter().any(|area| area.top < REACH);
    let is_hero_low = feet(session.school.hero().body.at).y > lens.view().bottom - REACH;
    let pin = match is_speech_high || is_hero_high_up(&session.school, lens.view()) {
        true if is_hero_low => Pin::Middle,
        true => Pin::Bottom,
        false => Pin::Top,
    };
    let help = Prompt { words: help, pin: Pin::Corner };
    let is_clear = !speech.iter().any(|area| area.overlaps(help.layout(&art).1));
    let signs = is_clear.then_some(help).into_iter().chain(advice.map(|words| Prompt { words, pin }));
    let shown = signs.filter(|_| aids.prompts && *menu == Menu::None);
    show(shown.map(|sign| (sign, Depth::Prompts.at(Point::default()))), &mut prompts, &mut commands);
}

impl Prompt {
    /// Its lines, and where it is on the screen.
    fn layout(&self, art: &Art) -> (Vec<Sentence>, Rect) {
        let room = if self.pin == Pin::Bottom { VIEW.width() - 40 } else { WIDTH };
        let mut lines = self.words.wrap(art, room);
        lines.truncate(MOST_LINES);
        let text_height = lines.iter().map(Sentence::height).sum::<i32>();
        let width = lines.iter().map(|line| line.width(art)).max().unwrap_or(0).min(room + 8) + 12;
        let height = text_height.max(15) + 5;
        let middle = (VIEW.right - width) / 2;
        let (left, top) = match self.pin {
            Pin::Corner => (VIEW.right - width - 2, 2),
            Pin::Top => (middle, 2),
            Pin::Middle => (middle, VIEW.bottom / 3),
            Pin::Bottom => (middle, VIEW.bottom - height - 2),
        };
        (lines, Rect::sized(left, top, width, height))
    }
}

impl Drawing for Prompt {
    fn draw(&self, art: &Art) -> Canvas {
        let (lines, area) = self.layout(art);
        let colour = if self.pin == Pin::Corner { palette::SILVER } else { palette::PALE_YELLOW };
        let mut pen = art.pen(area);
        pen.panel("ui/sign", area);
        let first = area.top + (area.height() - lines.iter().map(Sentence::height).sum::<i32>()) / 2 + 1;
        lines.iter().fold(first, |y, line| line.draw(&mut pen, art, area.left + 5, y, colour));
        pen.canvas
    }
}
