//! A command stack, and the list that it is working through, with the file and line of each command.

use bevy_egui::egui::{TextWrapMode, Ui};
use skoolyard_content::{Command, Game, Id};
use skoolyard_loader::Loaded;
use skoolyard_scenery::palette;
use skoolyard_sim::{CommandStack, Frame};

use crate::tools::toolkit::colour;
use crate::tools::widgets::{code, short_path, subheading};

/// How many commands of the list are shown on each side of the present one.
const CONTEXT: usize = 6;

/// A command of a list, as its author wrote it.
struct Written<'a> {
    file: &'a str,
    line: usize,
    text: String,
}

impl<'a> Written<'a> {
    fn find(loaded: &'a Loaded, list: Id, index: usize) -> Option<Self> {
        let span = loaded.command_span(list, index)?;
        let (place, text) = (loaded.sources.place(span), loaded.sources.text(span.file).get(span.bytes())?);
        Some(Self {
            file: place.file,
            line: place.line,
            text: Vec::from_iter(text.split_whitespace()).join(" "),
        })
    }

    fn show_place(&self, ui: &mut Ui) {
        let Self { file, line, .. } = self;
        ui.label(code(format!("  {}:{line}", short_path(file))).weak())
            .on_hover_text(format!("{file}:{line}"));
    }
}

pub(super) fn show(ui: &mut Ui, stack: &CommandStack, game: &Game, loaded: &Loaded) {
    let list = stack.list().and_then(|id| Some((id, game.lists.get(&id)?)));
    let written = |index| Written::find(loaded, list?.0, index);
    let fetched = list.and_then(|(_, commands)| commands.get(..=stack.position()?)).unwrap_or_default();

    subheading(ui, "Command stack");
    for frame in stack.frames().rev() {
        ui.label(code(frame.name())).on_hover_text(code(format!("{frame:#?}")));
        if let Frame::Steps(steps) = frame
            && let Some(step) = Written::find(loaded, steps.list, steps.next.saturating_sub(1))
        {
            ui.label(code(format!("  {}", step.text)).color(colour(palette::YELLOW)));
            step.show_place(ui);
        }
        if let Some(order) = fetched.iter().rposition(|command| pushes(command, frame)).and_then(written) {
            order.show_place(ui);
        }
    }
    match stack.position().and_then(written) {
        Some(command) => {
            ui.label(code(&command.text).color(colour(palette::YELLOW)));
            command.show_place(ui);
        }
        None if stack.is_empty() => _ = ui.weak("Empty"),
        None => {}
    }

    let Some((id, commands)) = list else { return };
    subheading(ui, &format!("List {id}"));
    let middle = stack.position().unwrap_or(0);
    let shown = middle.saturating_sub(CONTEXT)..commands.len().min(middle + CONTEXT + 1);
    let more = commands.len() - shown.len();
    for (index, command) in shown.filter_map(|index| Some((index, written(index)?))) {
        ui.horizontal(|ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            let ink = if Some(index) == stack.position() { palette::YELLOW } else { palette::CREAM };
            ui.label(code(format!("{:>5}", command.line)).weak()).on_hover_text(command.file);
            ui.label(code(command.text).color(colour(ink)));
        });
    }
    if more > 0 {
        ui.weak(format!("and {more} more"));
    }
}

/// Whether a command is one that has this frame pushed on every turn.
fn pushes(command: &Command, frame: &Frame) -> bool {
    matches!(command, Command::SetSubcommand(inner) | Command::SetControllingCommand(inner)
        if Frame::from(&**inner).name() == frame.name())
}
