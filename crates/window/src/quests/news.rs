//! What quests have to say, in boxes that are big enough for it.

use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_sim::{Event, School};

use crate::drawing::Art;
use crate::{Notices, Session, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, post_news.in_set(Tick::Follow));
}

/// A quest with no title is a school rule.
fn title_of(quest: Id, school: &School) -> Option<String> {
    school.journals().find(|(id, _)| *id == quest).map(|(_, journal)| journal.title)
}

fn post_news(session: Res<Session>, art: Res<Art>, mut notices: ResMut<Notices>) {
    let school = &session.school;
    // Whatever one quest says on a tick is told in one go.
    let mut stories: Vec<(Id, String)> = Vec::new();
    let mut endings = Vec::new();
    for event in school.events() {
        match (event, stories.last_mut()) {
            (Event::QuestText { quest, text }, Some((last, story))) if quest == last => {
                story.extend(["\n", text]);
            }
            (Event::QuestText { quest, text }, _) => stories.push((*quest, text.clone())),
            (Event::QuestEnded { quest, won }, _) => endings.extend(title_of(*quest, school).zip(Some(*won))),
            _ => {}
        }
    }
    for (quest, story) in stories {
        notices.tell(&title_of(quest, school).unwrap_or_default(), &story, &art);
    }
    for (title, won) in endings {
        notices.tell(if won { "Quest complete!" } else { "Quest failed" }, &title, &art);
    }
}
