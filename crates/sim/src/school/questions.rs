//! The questions that a teacher asks, and their answers.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Map, Text};

use crate::core::actor::WorldExt;
use crate::pyskool::secrets::Secrets;
use crate::school::text;

/// By teacher and topic, the facts that have not come up since they all last had.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unasked(Map<Map<Vec<(Text, Text)>>>);

/// A teacher's next question and the right answer to it, if he has any.
pub(crate) fn ask(
    world: &mut World,
    game: &Game,
    teacher: Id,
    topic: Option<Id>,
    is_first: bool,
) -> Option<(String, String)> {
    let quiz = game.questions.get(&teacher)?;
    let special = quiz.special.as_ref().zip(world.resource::<Secrets>().special_fact(teacher));
    let ((question, answer), fact) = match special.filter(|_| is_first) {
        Some((special, fact)) => ((special.question, special.answer), fact),
        None => {
            let topics: Vec<_> = quiz.topics.iter().filter(|(_, topic)| !topic.ask.is_empty()).collect();
            let named = topics.iter().find(|(id, _)| Some(**id) == topic).copied();
            let (&id, topic) = named.or_else(|| world.dice().pick(&topics))?;
            // A special fact from before an edit must still come up, or nobody could learn it.
            let kept = special.filter(|(special, fact)| special.topic == id && !topic.facts.contains(fact));
            let facts = Vec::from_iter(topic.facts.iter().copied().chain(kept.map(|(_, fact)| fact)));
            (world.dice().pick(&topic.ask)?, draw_fact(world, teacher, id, &facts)?)
        }
    };
    let fill = |sentence| text::in_class(game, sentence, teacher, &[fact.0, fact.1]);
    Some((fill(question), fill(answer)))
}

fn draw_fact(world: &mut World, teacher: Id, topic: Id, facts: &[(Text, Text)]) -> Option<(Text, Text)> {
    world.resource_scope(|world, mut unasked: Mut<Unasked>| {
        let deck = unasked.0.entry(teacher).or_default().entry(topic).or_default();
        // An edit may have taken some away.
        deck.retain(|fact| facts.contains(fact));
        if deck.is_empty() {
            deck.extend(facts);
        }
        world.dice().draw(deck)
    })
}
