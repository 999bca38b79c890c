//! Boxes that announce lines, secrets and the like, one at a time, and the pauses that go with them.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use skoolyard_content::{Game, Id, Point};
use skoolyard_scenery::{Canvas, Font, Rect, palette};
use skoolyard_sim::{Event, Item, Lock, School, with_names};

use super::bubbles::{Bubble, show_bubbles};
use super::wording::{item_look, lock_name, period_of, thousands};
use super::{is_hero_high_up, kept_within};
use crate::classic::Look;
use crate::days::is_game_with_days;
use crate::drawing::{Art, Depth, Drawing, Lens, visible_if};
use crate::picture::Figures;
use crate::play::Began;
use crate::{FrameStep, Menu, Screen, Session, Tick};

/// How long a box stays after its pause, and the least that it gets if others are waiting.
const LINGER: Duration = Duration::from_millis(2000);
const HURRIED: Duration = Duration::from_millis(1100);
const PER_LETTER: Duration = Duration::from_millis(40);
const WIDTH: i32 = 230;
const MOST_LINES: usize = 8;
/// From the foot of a box over an adult's head, to the top of one under his feet.
const DROP: i32 = 75;
/// How many boxes may wait before play stops to let them catch up.
const BACKLOG: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_plugins(Notice::plugin)
        .add_observer(welcome)
        .add_systems(OnEnter(Screen::Playing), |mut commands: Commands| {
            commands.spawn((Notice::default(), DespawnOnExit(Screen::Playing)));
        })
        .add_systems(FixedUpdate, post_notices.in_set(Tick::Follow).run_if(not(is_game_with_days)))
        .add_systems(
            Update,
            (age_notices.run_if(in_state(Menu::None)), show_notice.after(show_bubbles))
                .chain()
                .in_set(FrameStep::Show),
        );
}

#[derive(Resource, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    /// How long the first has been up.
    age: Duration,
}

#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Notice {
    pub heading: String,
    pub text: String,
    /// Whose it is. With nobody, it is the school's, and goes on a sign in the middle.
    by: Option<Id>,
    is_good_news: bool,
    /// How long play waits for it.
    pause: Duration,
    /// How long it takes to read, if it is more than a glance.
    reading: Duration,
}

impl Notices {
    /// Puts up text of any length, a boxful at a time, for long enough to be read. Play carries on.
    pub(crate) fn tell(&mut self, heading: &str, text: &str, art: &Art) {
        for lines in art.font.wrap(text, WIDTH).chunks(MOST_LINES - 2) {
            let text = lines.join("\n");
            let reading = HURRIED + PER_LETTER * text.chars().count() as u32;
            self.queue.push_back(Notice { reading, ..Notice::new(heading, text, 0) });
        }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.queue.front()
    }

    /// Puts up a note by someone, which play does not wait for.
    pub fn post(&mut self, heading: String, text: String, by: Id) {
        self.queue.push_back(Notice::new(heading, text, 0).by(by));
    }

    /// Gives the player a moment to take in the scene.
    pub(crate) fn get_ready(&mut self) {
        self.queue.push_back(Notice::new("Get ready!", "", 1200));
    }

    pub fn hold_up_play(&self) -> bool {
        self.current().is_some_and(|notice| self.age < notice.pause)
            || self.queue.iter().skip(1).any(|notice| !notice.pause.is_zero())
            || self.queue.len() > BACKLOG
    }
}

impl Notice {
    fn new(heading: impl Into<String>, text: impl Into<String>, pause_ms: u64) -> Self {
        let pause = Duration::from_millis(pause_ms);
        Self { heading: heading.into(), text: text.into(), pause, ..default() }
    }

    fn by(self, id: Id) -> Self {
        Self { by: Some(id), ..self }
    }

    fn good_news(self) -> Self {
        Self { is_good_news: true, ..self }
    }

    fn of(event: &Event, school: &School) -> Option<Self> {
        let (game, hero) = (school.game(), school.game().hero_id());
        Some(match *event {
            Event::Bell => {
                let (name, place) = period_of(school);
                Self::new(format!("Ding-a-ling! {name}"), place, 600)
            }
            Event::Lines { by, to, reason, amount } => {
                let heading = game.settings.lines_notice.as_str().replace("$n", &thousands(amount.into()));
                let reason = game.reprimand(by, reason).map_or("", |words| words.as_str());
                let pause = if to == hero { 700 } else { 0 };
                Self::new(heading.replace("$r", game.name_of(to).as_str()), reason, pause).by(by)
            }
            Event::Secret { by, text, lock } => {
                let part = if lock == Lock::Bike { "digit" } else { "letter" };
                let heading = format!("{} blurts out: {text}", game.name_of(by));
                Self::new(heading, format!("A {part} of the {}'s combination!", lock_name(lock)), 1000)
                    .by(by)
                    .good_news()
            }
            Event::Alarm { by, ref text } => {
                Self::new(format!("{} shouts:", game.name_of(by)), text, 800).by(by)
            }
            Event::Got { item: Item::Mouse } => {
                Self::new("You have caught a mouse!", "", 0).by(hero).good_news()
            }
            Event::Got { item } => {
                Self::new(format!("You have {}!", item_look(item).0), "", 400).by(hero).good_news()
            }
            Event::BikeUnchained => Self::new("The bike is unchained!", "It is waiting by the tree.", 800),
            Event::AllShields => {
                Self::new("Every shield is flashing!", "The teachers are dazzled: floor them.", 1500)
            }
            Event::SafeOpened => Self::new("The safe is open!", "Now hit every shield again.", 1500),
            Event::UpAYear => Self::new(
                format!("Well done! Now for year {}", school.year().completed + 1),
                with_names(game, game.settings.year_message),
                3000,
            ),
            Event::Expelled => Self::new("Now you are for it!", expulsion(game), 1000),
            _ => return None,
        })
    }

    /// Its heading and its text in lines, and the size of its box.
    fn layout(&self, art: &Art) -> ([Vec<String>; 2], Rect) {
        let [heading, text] = [art.retell(&self.heading), art.retell(&self.text)].map(|text| {
            Vec::from_iter(art.font.wrap(&text, WIDTH).into_iter().take(MOST_LINES).map(String::from))
        });
        let (across, down) = if self.by.is_some() { (20, 12) } else { (36, 22) };
        let height = (heading.len() + text.len()) as i32 * Font::LINE_HEIGHT + down;
        let size = Rect::sized(0, 0, art.widest(&heading).max(art.widest(&text)) + across, height);
        ([heading, text], size)
    }
}

fn expulsion(game: &Game) -> String {
    game.settings
        .expeller
        .map(|head| format!("{} is looking for you.", game.name_of(head)))
        .unwrap_or_default()
}

impl Drawing for Notice {
    fn draw(&self, art: &Art) -> Canvas {
        let ([heading, text], size) = self.layout(art);
        let mut pen = art.pen(size);
        if self.by.is_some() {
            pen.panel(if self.is_good_news { "ui/bubble" } else { "ui/notice" }, size);
            let y = pen.lines(
                &heading,
                11,
                6,
                if self.is_good_news { palette::BOARD_GREEN } else { palette::CRIMSON },
            );
            pen.lines(&text, 11, y + 1, palette::NAVY);
        } else {
            pen.panel("ui/sign", size);
            let heading = heading.iter().map(|line| (line, palette::YELLOW, 0));
            let lines = heading.chain(text.iter().map(|line| (line, palette::WHITE, 2)));
            for (row, (line, colour, gap)) in (0..).zip(lines) {
                pen.text_centred(line, size.width() / 2 - 1, 10 + row * Font::LINE_HEIGHT + gap, colour);
            }
        }
        pen.canvas
    }
}

fn welcome(began: On<Began>, session: Res<Session>, mut notices: ResMut<Notices>) {
    *notices = Notices::default();
    if !began.quietly && session.school.game().days.is_empty() {
        let game = session.school.game();
        let text = format!("You are {}. Keep out of trouble!", game.name_of(game.hero_id()));
        notices.queue.push_back(Notice::new(game.title.as_str(), text, 1200));
    }
}

fn post_notices(session: Res<Session>, look: Res<State<Look>>, mut notices: ResMut<Notices>) {
    let school = &session.school;
    let events = school.events().iter().filter(|event| look.boxes_for(event, school).is_empty());
    notices.queue.extend(events.filter_map(|event| Notice::of(event, school)));
}

fn age_notices(time: Res<Time>, mut notices: ResMut<Notices>) {
    let Some(pause) = notices.current().map(|notice| notice.pause.max(notice.reading)) else { return };
    notices.age += time.delta();
    if notices.age >= if notices.queue.len() > 1 { pause.max(HURRIED) } else { pause + LINGER } {
        notices.queue.pop_front();
        notices.age = Duration::ZERO;
    }
}

fn show_notice(
    notices: Res<Notices>,
    session: Res<Session>,
    art: Res<Art>,
    lens: Single<&Lens>,
    figures: Figures,
    bubbles: Query<(&Bubble, &Transform), Without<Notice>>,
    shown: Single<(&mut Notice, &mut Transform, &mut Visibility)>,
) {
    let (mut shown, mut transform, mut visibility) = shown.into_inner();
    visibility.set_if_neq(visible_if(notices.current().is_some()));
    let Some(notice) = notices.current() else { return };
    let (school, view, (_, size)) = (&session.school, lens.view(), notice.layout(&art));
    let head = notice.by.and_then(|id| figures.head(id));
    let top = view.top + if is_hero_high_up(school, view) { 140 } else { 40 };
    let foot = head.map_or(Point::new(view.left + view.width() / 2, top + size.height()), |it| it.up(13));
    let above = size.moved(foot.x - size.width() / 2, foot.y - size.height());
    let [above, below] =
        [above, above.moved(0, size.height() + DROP)].map(|it| kept_within(it, view.grown(-2, -2)));
    let hides_speech = bubbles.iter().any(|(bubble, at)| bubble.area(at, &art).overlaps(above));
    let area = if hides_speech { below } else { above };
    shown.set_if_neq(notice.clone());
    transform.set_if_neq(Depth::Notices.at(Point::new(area.left, area.top)));
}
