//! A page with some choices at its foot, and what each choice does.

use bevy::prelude::*;
use skoolyard_content::Point;

use super::{Writer, turning};
use crate::controls::{Control, Presses};
use crate::drawing::{Art, Block, Click, Depth, OnScreen, Placard, SCREEN};
use crate::loading::Stage;
use crate::sound::Play;
use crate::{FrameStep, Menu, Screen};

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
    /// Goes back to before the mistake.
    Undo,
    BackToMorning,
    AnotherHint,
    /// Goes on to the next page of the ending.
    TurnOver,
    Title,
    Leave,
}

impl Leaf {
    pub(super) fn new(
        form: Form,
        body: Block,
        choices: impl IntoIterator<Item = (impl ToString, Choice)>,
    ) -> Self {
        let choices = choices.into_iter().map(|(label, choice)| (label.to_string(), choice)).collect();
        Self { body, choices, chosen: 0, form }
    }

    pub(super) fn during(self, menu: Menu) -> impl Bundle {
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
            Block::row(6, [Block::from(pointer).at_least(8, 16), bullet, label.into()])
        });
        Block::column(10, [self.body.clone(), Block::column(1, entries).centred()])
    }

    fn as_card(&self, writer: &Writer) -> Block {
        let theme = writer.theme();
        let entries = self.entries(|_, label, is_chosen| match is_chosen {
            true => Block::row(4, [writer.key(Control::Confirm), Block::text(label, theme.highlight)])
                .padded(5, 3)
                .on("ui/plate"),
            false => Block::text(label, theme.ink).padded(7, 4).on("ui/label"),
        });
        let page = Block::column(8, [self.body.clone(), Block::row(6, entries).centred()]);
        page.padded(16, 12).at_least(240, 0).on("ui/page").padded(7, 7).on("ui/cover")
    }
}

fn print(writer: Writer, art: Res<Art>, leaf: Single<(Ref<Leaf>, &mut Placard, &mut Transform)>) {
    let (leaf, mut placard, mut transform) = leaf.into_inner();
    if !leaf.is_changed() && !art.is_changed() {
        return;
    }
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
        if has(&[Control::Confirm]) {
            match leaf.choices.get(leaf.chosen).map(|(_, choice)| *choice) {
                Some(Choice::Open(next)) => menu.set(next),
                Some(Choice::Title) => screen.set(Screen::Title),
                Some(Choice::Leave) => drop(exit.write(AppExit::Success)),
                Some(Choice::AnotherHint) => commands.run_system_cached(super::hints::give),
                Some(Choice::TurnOver) => commands.run_system_cached(super::outcome::ending),
                Some(Choice::Begin(day)) => commands.run_system_cached_with(turning::begin, day),
                Some(Choice::NextDay) => commands.run_system_cached(turning::next_day),
                Some(Choice::Undo) => commands.run_system_cached(turning::undo),
                Some(Choice::BackToMorning) => commands.run_system_cached(turning::back_to_morning),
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
