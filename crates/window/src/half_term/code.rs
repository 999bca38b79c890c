//! The page on which a code is typed, or picked from the letters on the screen.

use bevy::prelude::*;
use skoolyard_content::caper::Code;

use super::Pick;
use crate::controls::{LetterBoard, Listen, Presses, Source};
use crate::days::{Choice, Form, Leaf, Writer};
use crate::drawing::Block;
use crate::{FrameStep, Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::CaperCode), |mut commands: Commands| {
        let leaf = Leaf::new(Form::Card, Block::Nothing, None::<(&str, Choice)>);
        commands.spawn((leaf.during(Menu::CaperCode), Draft::default()));
        commands.spawn((LetterBoard::for_name(), DespawnOnExit(Menu::CaperCode)));
    })
    .add_systems(PreUpdate, edit.in_set(Listen::Take))
    .add_systems(Update, show.before(FrameStep::Respond).run_if(in_state(Menu::CaperCode)));
}

#[derive(Component, Default)]
struct Draft {
    letters: String,
    is_refused: bool,
}

fn edit(
    mut draft: Single<&mut Draft>,
    mut presses: ResMut<Presses>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    for press in std::mem::take(&mut **presses) {
        draft.is_refused = false;
        match (press.letter, press.source) {
            (Some(letter), _) if letter.is_ascii_alphabetic() && draft.letters.len() < Code::LENGTH => {
                draft.letters.push(letter.to_ascii_uppercase());
            }
            (_, Source::Key(KeyCode::Backspace)) => _ = draft.letters.pop(),
            (
                _,
                Source::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Source::Button(GamepadButton::Start),
            ) => {
                match draft.letters.parse() {
                    Ok(code) => return commands.trigger(Pick::Code(code)),
                    // A finger has no other way out.
                    Err(_) if draft.letters.is_empty() => return menu.set(Menu::HalfTerm),
                    Err(_) => draft.is_refused = true,
                }
            }
            (_, Source::Key(KeyCode::Escape)) => return menu.set(Menu::HalfTerm),
            _ => {}
        }
    }
}

fn show(writer: Writer, page: Single<(&Draft, &mut Leaf), Changed<Draft>>) {
    let ((draft, mut leaf), theme) = (page.into_inner(), writer.theme());
    let letters = format!("{:_<width$}", draft.letters, width = Code::LENGTH);
    let (first, last) = letters.split_at(Code::LENGTH / 2);
    let advice = match draft.is_refused {
        true => Block::text(writer.say("That is no caper's code. Is a letter wrong?"), theme.accent),
        false => Block::text(writer.say("Enter a code, or none to go back."), theme.ink),
    };
    leaf.body = Block::column(6, [writer.heading(format!("{first}-{last}")).centred(), advice.centred()]);
}
