//! Turns an objective's target into a destination.

use skoolyard_content::schema::Target;
use skoolyard_sim::Lock;

use crate::Guide;
use crate::core::destination::Destination;
use crate::pyskool::roles::is_quizzer;
use crate::pyskool::trouble::Trouble;

impl Guide<'_> {
    pub(crate) fn destination(&self, target: Target) -> Option<Destination> {
        let game = self.game;
        let destination = match target {
            Target::At(at) => Some(Destination::at(game.nearest_floor_spot(at))),
            Target::Location(place) => game.locations.get(&place).copied().map(Destination::at),
            Target::Room(id) => game.rooms.get(&id).map(|room| self.doorway(room)),
            Target::Character(who) => self.person(who, game.settings.beside_range),
            Target::Thing(thing) => self.school.place(thing).map(Destination::at),
            Target::Lesson => self.lesson_room().map(|(_, room)| self.doorway(room)),
            Target::Seat => self.seat(),
            Target::Culprit => match *self.troubles.first()? {
                (Trouble::Informer, who) => self.victim(who),
                (_, who) => Some(Destination { who: Some(who), ..Destination::default() }),
            },
            Target::Shield => self.shield(),
            Target::LetterHolder => {
                let silent = self.parts(Lock::Safe).into_iter().filter(|(_, part)| part.is_none());
                self.nearest(
                    silent.filter(|(who, _)| !is_quizzer(game, *who)).filter_map(|it| self.victim(it.0)),
                )
            }
            Target::ClueBoard => self.clue_board(),
            Target::CleanBoard => self.nearest(
                game.blackboards.keys().filter(|it| self.is_clean(**it)).filter_map(|it| self.board(*it)),
            ),
            Target::Safe => self.jump_at(game.safe.as_ref()?.at, "Jump for the safe"),
            Target::Desk => self.desk(),
            Target::EmptyCup => self.cup_to_fill(),
            Target::FullCup => self.full_cup(),
            Target::Window => self.window(),
            Target::Plant => self.plant(),
            Target::Cabinet => self.drinks(),
            Target::Frog => self.frog(),
            Target::Bike => self.bike(),
            Target::FrogCup => self.frog_cup(),
        }?;
        let room = destination.at.and_then(|at| game.room_at(at)).map(|(id, _)| id);
        Some(Destination { room: destination.room.or(room), ..destination })
    }
}
