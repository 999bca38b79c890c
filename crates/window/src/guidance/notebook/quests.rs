//! The spread for a game's quests, if it has any.

use skoolyard_quest::Ending;

use super::spreads::{LISTED, Pages, Writer};
use super::{Bullet, Entry, Style};
use crate::controls::{Control, KeyNames};

pub(super) fn quests(Writer { school, chosen, .. }: &Writer, keys: &KeyNames) -> Pages {
    let journals: Vec<_> = school.journals().map(|(_, journal)| journal).collect();
    let mut list = vec![Style::Heading.of("QUESTS")];
    list.extend(journals.iter().enumerate().map(|(nth, journal)| {
        let (bullet, note) = match journal.ending {
            Some(Ending::Won) => (Bullet::Done, ""),
            Some(Ending::Died) => (Bullet::Dot, " (failed)"),
            None => (Bullet::ToDo, ""),
        };
        Style::Item(bullet, nth == *chosen).of(format!("{}{note}", journal.title))
    }));
    list.extend(school.objects_carried().next().map(|_| Style::Heading.of("IN YOUR POCKETS")));
    list.extend(school.objects_carried().map(|item| LISTED.of(item.name)));
    let Some(journal) = journals.get(*chosen) else { return [list, Vec::new()] };

    let mut page = vec![Style::Heading.of(journal.title.to_uppercase()), Style::Plain.of(&journal.intro)];
    if journal.max_score > 0 {
        page.push(Style::Faint.of(format!("{} of {} points", journal.score, journal.max_score)));
    }
    if journal.has_more_hints || !journal.hints.is_empty() {
        page.push(Style::Heading.of("HINTS"));
    }
    page.extend(journal.hints.iter().map(|hint| LISTED.of(hint)));
    if journal.has_more_hints {
        page.push(Entry { words: keys.legend([(Control::Confirm, "Show a hint")]), style: Style::Faint });
    }
    [list, page]
}
