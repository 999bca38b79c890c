//! The commands about the game, which take no move.

use skoolyard_content::adventure::Message;

use super::{Question, Session};
use crate::engine::Play;
use crate::rules::vocabulary::Meta;
use crate::text::transcript::Transcript;
use crate::{Output, Rules, Saved, Style};

const HELP: &str = "\
Type a verb and a noun, as in TAKE KEY, or two nouns, as in OPEN BOX WITH KEY.
Go about with NORTH, SOUTH, EAST, WEST (N, S, E, W, NE and so on), UP, DOWN, IN and OUT.
LOOK (L) describes the room, EXAMINE (X) a thing, and INVENTORY (I) what you carry.
TAKE and DROP understand AND, ALL and ALL EXCEPT. IT is the last thing that you named.
WAIT (Z) lets time pass, AGAIN (G) repeats a move, and THEN or a full stop joins commands.
These take no time: HINT, SCORE, UNDO, SAVE [NAME], RESTORE [NAME], RESTART, QUIT, \
TRANSCRIPT FILE, TRANSCRIPT OFF, and OOPS WORD to mend a slip.";

impl Session {
    pub(super) fn meta(&mut self, meta: Meta, argument: &str) -> bool {
        match meta {
            Meta::Score => self.reply(Message::Score, &[]),
            Meta::Help => self.aside(HELP),
            Meta::Hint => match self.play.next_hint(None) {
                Some(hint) => self.aside(&hint),
                None => self.reply(Message::NoHint, &[]),
            },
            Meta::Undo => {
                let Some(before) = self.history.pop() else { return self.balk("There is no move to undo.") };
                self.aside("Undone.");
                self.resume(self.play.undone(&before));
            }
            Meta::Save => match self.saves.write(argument, self.play.save()) {
                Ok(name) => self.aside(&format!("Saved as \"{name}\".")),
                Err(error) => return self.balk(&format!("Not saved: {error}.")),
            },
            Meta::Restore => match self.saves.read(argument) {
                Ok(saved) => {
                    self.aside("Restored.");
                    self.restore(&saved);
                }
                Err(error) => return self.balk(&format!("Not restored: {error}.")),
            },
            Meta::Transcript => return self.transcribe(argument),
            _ if self.confirms && !self.history.is_empty() && self.play.world.ending.is_none() => {
                self.question = Some(Question::AreYouSure(meta));
                return self.balk("This game is not over. Are you sure? (YES or NO)");
            }
            _ => return self.leave(meta),
        }
        true
    }

    /// Gives up this game, to start another or for good.
    pub(super) fn leave(&mut self, meta: Meta) -> bool {
        if meta == Meta::Restart {
            self.restart();
        } else {
            self.has_quit = true;
            self.aside("Goodbye.");
        }
        !self.has_quit
    }

    pub(super) fn restart(&mut self) {
        self.play = Play::new(self.play.rules.clone(), self.seed);
        (self.history, self.it, self.last_move) = (Vec::new(), Vec::new(), None);
        let (view, Rules { title, author, intro, .. }) = (self.play.view(None), &*self.play.rules);
        let front_page =
            [(Style::Title, "", title), (Style::Aside, "by ", author), (Style::Story, "", intro)];
        for (style, lead, text) in front_page.into_iter().filter(|(.., text)| !text.is_empty()) {
            self.out.push(Output::text(style, &(lead.to_owned() + &view.fill(text, &[]))));
        }
        self.out.extend(self.play.run(None, |machine| machine.begin()));
    }

    pub(super) fn restore(&mut self, saved: &Saved) {
        self.history.clear();
        self.resume(Play::restore(self.play.rules.clone(), saved));
    }

    fn resume(&mut self, play: Play) {
        self.play = play;
        self.out.extend(self.play.run(None, |machine| {
            machine.describe_room();
            Ok(())
        }));
    }

    fn transcribe(&mut self, path: &str) -> bool {
        if path.is_empty() {
            return self.balk("Type TRANSCRIPT and the name of a file, or TRANSCRIPT OFF.");
        } else if path.eq_ignore_ascii_case("off") {
            self.transcript = None;
            self.aside("The transcript is off.");
            return true;
        }
        match Transcript::start(path, self.play.rules.title, self.seed) {
            Ok(transcript) => {
                self.transcript = Some(transcript);
                self.aside(&format!("From now on, everything is written to {path}."));
                true
            }
            Err(error) => self.balk(&format!("Cannot write to {path}: {error}.")),
        }
    }

    pub(super) fn preview(&mut self, sound: &str) -> bool {
        let sounds = &self.play.rules.sounds;
        let Some((_, tune)) = sounds.iter().find(|(id, _)| id.as_str() == sound) else {
            let ids = Vec::from_iter(sounds.keys().map(|id| id.as_str())).join(", ");
            return self.balk(&format!("Type /play and one of these sounds: {ids}."));
        };
        self.out.push(Output::Sound(tune.clone()));
        self.aside(&format!("Playing \"{sound}\"."));
        true
    }
}
