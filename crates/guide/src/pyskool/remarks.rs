//! Why something that looked as if it should work did not.

use skoolyard_content::{Game, Id, Text};
use skoolyard_sim::{Event, Liquid, Lock, School, ShieldStage};

use crate::Notebook;

/// How many columns beyond the view a window may show.
const MARGIN: i32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// He would have given away a secret, had he been on screen.
    TooFar(Id),
    /// He keeps his letter until every shield is lit.
    ShieldsFirst(Id),
    /// He keeps it until he reads the answer to his special question.
    WantsAnswer(Id),
    /// A pellet is not enough: this must land on his head.
    WantsSoaking(Id, Liquid),
    ClueNoted(Text),
    /// Someone has taken his chair.
    Unseated,
    SafeWantsKey,
    SafeWantsShields,
    /// The safe was touched with only these wrong orders on the boards.
    SafeStaysShut(Vec<String>),
}

impl Remark {
    /// Who has kept his secret.
    pub const fn about(&self) -> Option<Id> {
        match *self {
            Self::TooFar(who)
            | Self::ShieldsFirst(who)
            | Self::WantsAnswer(who)
            | Self::WantsSoaking(who, _) => Some(who),
            _ => None,
        }
    }

    pub fn heading(&self, game: &Game) -> String {
        match (self, self.about()) {
            (_, Some(who)) => format!("No secret from {}", game.name_of(who)),
            (Self::ClueNoted(heard), _) => format!("A clue: {heard}"),
            (Self::Unseated, _) => "Tipped off your chair!".into(),
            _ => "The safe stays shut".into(),
        }
    }

    pub fn words(&self) -> String {
        match self {
            Self::TooFar(_) => "You were too far away to hear.",
            Self::ShieldsFirst(_) => "Nobody tells until every shield is flashing.",
            Self::WantsAnswer(_) => "Only a reminder on a blackboard will loosen that tongue.",
            Self::WantsSoaking(_, Liquid::Water) => "It takes a drop of water on the head, from a cup.",
            Self::WantsSoaking(_, Liquid::Sherry) => "It takes a drop of sherry on the head, from a cup.",
            Self::ClueNoted(_) => "You jot it in your notebook.",
            Self::Unseated => "Someone else wanted it. Get up and sit again: a taken chair will do.",
            Self::SafeWantsKey => "It needs its key.",
            Self::SafeWantsShields => "Every shield must be flashing first.",
            Self::SafeStaysShut(wrong) if wrong.is_empty() => {
                "No board starts with a new order of its letters."
            }
            Self::SafeStaysShut(wrong) => return format!("So it is not {}.", wrong.join(" or ")),
        }
        .into()
    }
}

impl Notebook {
    /// Says why someone who has been felled gives nothing away that the player still lacks.
    pub(crate) fn explain(&self, school: &School, event: &Event, by_hero: bool) -> Option<Remark> {
        let (Event::SecretKept { by: who, .. } | Event::KnockedDown { who }) = *event else { return None };
        let (game, pockets) = (school.game(), school.pockets());
        let (view, x) = (school.view().on_screen(game), school.actor(who)?.body.at.x);
        let keeps = |lock: Lock| {
            game.character(who).is_some_and(|it| it.is(lock.holders())) && self.part(lock, who).is_none()
        };
        if let Event::SecretKept { on_screen, .. } = *event {
            let was_seen = (view.min - MARGIN..=view.max + MARGIN).contains(&x);
            let remark = if on_screen { Remark::WantsAnswer(who) } else { Remark::TooFar(who) };
            return (keeps(Lock::Safe) && was_seen).then_some(remark);
        }
        let has_told = school.events().iter().any(|it| matches!(*it, Event::Secret { by, .. } if by == who));
        let wanted = match pockets.pistol {
            Some(Liquid::Water) => keeps(Lock::Bike) && school.is_bike_chained(),
            Some(Liquid::Sherry) => keeps(Lock::Storeroom) && !pockets.storeroom_key,
            None => false,
        };
        match pockets.pistol.filter(|_| wanted) {
            _ if has_told || !by_hero => None,
            Some(_) if !view.contains(x) => Some(Remark::TooFar(who)),
            Some(liquid) => Some(Remark::WantsSoaking(who, liquid)),
            None => (keeps(Lock::Safe) && school.year().stage == ShieldStage::StartShields)
                .then_some(Remark::ShieldsFirst(who)),
        }
    }
}
