//! Why something that looked as if it should work did not.

use skoolyard_content::{Game, Id, Text};
use skoolyard_sim::{Event, Liquid, Lock, School, Stage};

use super::Notebook;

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
    /// The safe was touched before its time.
    SafeNotYet,
    /// It was touched with only these wrong orders on the boards.
    SafeStaysShut(Vec<String>),
}

impl Remark {
    pub fn words(&self, game: &Game) -> String {
        let name = |who: &Id| game.name_of(*who);
        match self {
            Self::TooFar(who) => format!("{} was too far away for you to hear. Get closer", name(who)),
            Self::ShieldsFirst(who) => {
                format!("{} gives no letter until every shield is flashing", name(who))
            }
            Self::WantsAnswer(who) => format!("Knocks get no letter out of {}. Listen in class", name(who)),
            Self::WantsSoaking(who, liquid) => {
                let liquid = if *liquid == Liquid::Water { "water" } else { "sherry" };
                format!("{} will talk only with {liquid} from a cup on his head", name(who))
            }
            Self::ClueNoted(heard) => format!("\"{heard}\" is a clue. It is in your notebook"),
            Self::SafeNotYet if game.shields.is_empty() => "The safe needs its key".into(),
            Self::SafeNotYet => "The safe stays shut until every shield is flashing".into(),
            Self::SafeStaysShut(wrong) if wrong.is_empty() => {
                "The safe stays shut: no board starts with a new order of its letters".into()
            }
            Self::SafeStaysShut(wrong) => format!("The safe stays shut: not {}", wrong.join(" or ")),
        }
    }
}

impl Notebook {
    /// Says why someone who has been felled gives nothing away that the player still lacks.
    pub(super) fn explain(&self, school: &School, event: &Event, by_hero: bool) -> Option<Remark> {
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
            None => (keeps(Lock::Safe) && school.year().stage == Stage::StartShields)
                .then_some(Remark::ShieldsFirst(who)),
        }
    }
}
