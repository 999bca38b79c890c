//! A page with some choices at its foot, and what each choice does.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::Point;

use super::{Writer, turning};
use crate::controls::{Control, Presses};
use crate::drawing::{Art, Block, Click, Depth, Lettering, OnScreen, Placard, SCREEN};
use crate::half_term::Pick;
use crate::loading::Stage;
use crate::sound::Play;
use crate::{FrameStep, Menu, Screen};

/// The room on a card.
const ROOM: Point = Point::new(SCREEN.right - 2 * (16 + 7), SCREEN.bottom - 2 * (12 + 7));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (choose, print).chain().in_set(FrameStep::Respond).run_if(resource_exists::<Stage>),
    );
}

#[derive(Component)]
#[require(OnScreen, Placard)]
pub struct Leaf {
    pub body: Block,
    pub choices: Vec<(String, Choice)>,
    pub chosen: usize,
    pub(super) form: Form,
    /// A body that is too long for a card is read in parts. This many have been, and there may be more.
    parts_read: usize,
    has_more: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Written straight on the title's picture.
    Title,
    /// In the middle of the screen.
    Card,
    /// At the foot of the screen, so that what it is about can be seen.
    Caption,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Open(Menu),
    /// Starts a game on the morning of the day with this index.
    Begin(usize),
    NextDay,
    /// Goes back to the best moment that has been found.
    Undo,
    BackToMorning,
    AnotherHint,
    /// Back to the first step of a hint's answer.
    FirstStep,
    /// Goes on to the next page of the ending.
    TurnOver,
    Caper(Pick),
    Title,
    Leave,
}

/// For a page that changes while it is open.
#[derive(SystemParam)]
pub struct Pages<'w, 's> {
    open: Query<'w, 's, &'static mut Leaf>,
    commands: Commands<'w, 's>,
}

impl Pages<'_, '_> {
    /// Opens it, or else rewrites the open one and leaves the player's place in it.
    pub fn revise(&mut self, leaf: Leaf, menu: Menu) {
        match self.open.single_mut() {
            Ok(mut open) => {
                *open = Leaf { chosen: open.chosen.min(leaf.choices.len().saturating_sub(1)), ..leaf }
            }
            Err(_) => _ = self.commands.spawn(leaf.during(menu)),
        }
    }
}

impl Leaf {
    pub(crate) fn new(
        form: Form,
        body: Block,
        choices: impl IntoIterator<Item = (impl ToString, Choice)>,
    ) -> Self {
        let choices = choices.into_iter().map(|(label, choice)| (label.to_string(), choice)).collect();
        Self { body, choices, chosen: 0, form, parts_read: 0, has_more: false }
    }

    pub(crate) fn during(self, menu: Menu) -> impl Bundle {
        (self, DespawnOnExit(menu))
    }

    fn entries(&self, entry: impl Fn(usize, &str, bool) -> Block) -> impl Iterator<Item = Block> {
        let labels = self.choices.iter().enumerate();
        labels.map(move |(nth, (label, _))| entry(nth, label, nth == self.chosen).button(Click::Choose(nth)))
    }

    fn as_title(&self, writer: &Writer) -> Block {
        let (theme, bullets) = (writer.theme(), &writer.game().title_screen.bullets);
        let entries = self.entries(|nth, label, is_chosen| {
            let bullet = bullets.iter().cycle().nth(nth).map_or(Block::Nothing, Block::piece);
            let pointer = writer.edged(if is_chosen { "→" } else { "" }, theme.highlight);
            let label = writer.edged(label, if is_chosen { theme.highlight } else { theme.bright });
            let label = Lettering { zoom: writer.zoom(), ..label };
            Block::row(
                6,
                [Block::from(pointer).at_least(8, writer.button_height().max(16)), bullet, label.into()],
            )
        });
        Block::column(10, [self.body.clone(), Block::column(1, entries).centred()])
    }

    fn buttons(&self, writer: &Writer) -> Block {
        let buttons = Vec::from_iter(self.entries(|_, label, is_chosen| button(writer, label, is_chosen)));
        let layouts = (1..=buttons.len()).rev().map(|most| {
            Block::column(4, buttons.chunks(most).map(|row| Block::row(6, row.to_vec()).centred()))
        });
        writer.first_to_fit(layouts, ROOM.x)
    }

    /// The body in as many parts as it takes, to leave room for the buttons.
    fn parts(&self, writer: &Writer) -> Vec<Block> {
        let Block::Column(gap, sections) = &self.body else { return vec![self.body.clone()] };
        let room = ROOM.y - self.buttons(writer).size(&writer.art).y - 8;
        let (mut parts, mut height) = (Vec::<Vec<Block>>::new(), 0);
        for section in sections {
            let own = section.size(&writer.art).y;
            match parts.last_mut().filter(|_| height + gap + own <= room) {
                Some(part) => {
                    part.push(section.clone());
                    height += gap + own;
                }
                None => {
                    parts.push(vec![section.clone()]);
                    height = own;
                }
            }
        }
        parts.into_iter().map(|part| Block::column(*gap, part)).collect()
    }

    fn as_card(&mut self, writer: &Writer) -> Block {
        let mut parts = self.parts(writer).into_iter().skip(self.parts_read);
        let body = parts.next().unwrap_or_default();
        self.has_more = parts.next().is_some();
        let buttons = match self.has_more {
            true => button(writer, writer.say("More"), true).button(Click::Choose(0)).centred(),
            false => self.buttons(writer),
        };
        let page = Block::column(8, [body, buttons]);
        page.padded(16, 12).at_least(240, 0).on("ui/page").padded(7, 7).on("ui/cover")
    }
}

fn button(writer: &Writer, label: &str, is_chosen: bool) -> Block {
    let theme = writer.theme();
    let (colour, panel) = if is_chosen { (theme.highlight, "ui/plate") } else { (theme.ink, "ui/label") };
    let key = if is_chosen && !writer.is_pointed() { writer.key(Control::Confirm) } else { Block::Nothing };
    let face = Block::row(4, [key, writer.label(label, colour)]).padded(7, 3);
    face.at_least(0, writer.button_height().max(20)).on(panel)
}

fn print(writer: Writer, art: Res<Art>, leaf: Single<(&mut Leaf, &mut Placard, &mut Transform)>) {
    let (mut leaf, mut placard, mut transform) = leaf.into_inner();
    if !leaf.is_changed() && !writer.has_changed() {
        return;
    }
    let leaf = leaf.bypass_change_detection();
    placard.0 = if leaf.form == Form::Title { leaf.as_title(&writer) } else { leaf.as_card(&writer) };
    let spare = Point::new(SCREEN.width(), SCREEN.height()) - placard.0.size(&art);
    let side = writer.game().title_screen.side;
    let at = match leaf.form {
        Form::Title => side.map_or(Point::new(spare.x / 2, spare.y / 3), |side| {
            Point::new(spare.x / 2 + side.sign() * (spare.x / 2 - 38), 20)
        }),
        Form::Card => Point::new(spare.x / 2, spare.y.min(spare.y / 2)),
        Form::Caption => Point::new(spare.x / 2, spare.y - 2),
    };
    *transform = Depth::Menus.at(at);
}

fn choose(
    presses: Res<Presses>,
    mut leaf: Single<&mut Leaf>,
    (mut menu, mut screen): (ResMut<NextState<Menu>>, ResMut<NextState<Screen>>),
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let count = leaf.choices.len().max(1);
    for press in presses.iter() {
        let has = |controls: &[Control]| controls.iter().any(|control| press.controls.contains(control));
        if leaf.has_more {
            if has(&[Control::Confirm]) {
                leaf.parts_read += 1;
                return commands.trigger(Play("menu"));
            }
            continue;
        }
        if has(&[Control::Confirm]) {
            match leaf.choices.get(leaf.chosen).map(|(_, choice)| *choice) {
                Some(Choice::Open(next)) => menu.set(next),
                Some(Choice::Title) => screen.set(Screen::Title),
                Some(Choice::Leave) => drop(exit.write(AppExit::Success)),
                Some(Choice::AnotherHint) => commands.run_system_cached(super::hints::give),
                Some(Choice::FirstStep) => commands.run_system_cached(super::hints::start_over),
                Some(Choice::TurnOver) => commands.run_system_cached(super::outcome::ending),
                Some(Choice::Begin(day)) => commands.run_system_cached_with(turning::begin, day),
                Some(Choice::NextDay) => commands.run_system_cached(turning::next_day),
                Some(Choice::Undo) => commands.run_system_cached(super::retreat::go_back),
                Some(Choice::BackToMorning) => commands.run_system_cached(turning::back_to_morning),
                Some(Choice::Caper(pick)) => commands.trigger(pick),
                None => {}
            }
            return commands.trigger(Play("menu"));
        }
        let step = usize::from(has(&[Control::Down, Control::Right]))
            + usize::from(has(&[Control::Up, Control::Left])) * (count - 1);
        if step > 0 {
            leaf.chosen = (leaf.chosen + step) % count;
            commands.trigger(Play("menu"));
        }
    }
}
