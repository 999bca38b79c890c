//! The plots of special playtimes, recognised by the shape of their command lists.

use skoolyard_content::schema::Signal;
use skoolyard_content::{Command, Id};
use skoolyard_sim::School;

/// The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trouble {
    Message,
    Wanted,
    Informer,
    Contagion,
}

/// One character's list, and how far he has got in it.
struct Part<'a> {
    who: Id,
    list: &'a [Command],
    position: usize,
}

/// What is afoot that the hero can see or has been warned of, and who is behind it.
pub(crate) fn brewing(school: &School) -> Vec<(Trouble, Id)> {
    let people = school.actors().filter(|actor| actor.kind.is_person());
    let parts = Vec::from_iter(people.filter_map(|actor| {
        let list = school.game().lists.get(&actor.stack.list()?)?;
        Some(Part { who: actor.id, list, position: actor.stack.position()? })
    }));
    let pairs = parts.iter().flat_map(|part| part.list.windows(2));
    let warnings = Vec::from_iter(pairs.filter_map(|pair| match *pair {
        [Command::TellEricAndWait(_), Command::Signal(told)] if school.is_signal_up(told) => Some(told),
        _ => None,
    }));
    let mut troubles = Vec::from_iter(parts.iter().filter_map(|part| {
        let trouble = match part.list.get(part.position..)? {
            [Command::FindEric, Command::TellEricAndWait(_), ..] | [Command::TellEricAndWait(_), ..] => {
                Trouble::Message
            }
            [Command::FindEric | Command::TellEric(_), ..] => Trouble::Wanted,
            _ if part.is_contagious(school) => Trouble::Contagion,
            _ if part.is_informing(school, &parts, &warnings) => Trouble::Informer,
            _ => return None,
        };
        Some((trouble, part.who))
    }));
    troubles.sort_by_key(|(trouble, _)| *trouble);
    troubles
}

impl Part<'_> {
    fn is_contagious(&self, school: &School) -> bool {
        self.list.iter().any(|command| {
            matches!(*command.innermost(), Command::CheckIfTouchingEric(told, _) if school.is_signal_up(told))
        })
    }

    /// Whether a warning has set him off on a journey whose end gets the hero punished.
    fn is_informing(&self, school: &School, parts: &[Part], warnings: &[Signal]) -> bool {
        let Some(cue) = warnings.iter().find_map(|warning| self.awaits(*warning)) else { return false };
        let is_journey = |command: &Command| matches!(command, Command::GoTo(_) | Command::GoToXY(..));
        let journey = self.list[cue..].iter().position(is_journey).map(|steps| cue + steps);
        let journey = journey.filter(|journey| (cue..=*journey).contains(&self.position));
        let Some(arrival) = journey.and_then(|journey| self.list.get(journey + 1)) else { return false };
        // Either he tells someone, or he finds what nobody has yet taken away.
        arrival.signal_raised().is_some_and(|tale| parts.iter().any(|part| part.punishes_after(tale)))
            || arrival.signals_awaited().any(|find| school.is_signal_up(find) && self.punishes_after(find))
    }

    fn awaits(&self, signal: Signal) -> Option<usize> {
        self.list.iter().position(|command| command.signals_awaited().any(|awaited| awaited == signal))
    }

    fn punishes_after(&self, signal: Signal) -> bool {
        let rest = self.awaits(signal).map_or(&[][..], |wait| &self.list[wait..]);
        rest.iter().any(|command| matches!(command, Command::AddLines(1..) | Command::EndGame))
    }
}
