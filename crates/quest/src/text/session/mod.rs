//! A text adventure being played: everything between a typed line and its answer.

mod keeping;
mod meta;
mod troubles;

use std::path::Path;
use std::sync::Arc;

use skoolyard_content::Id;
use skoolyard_content::adventure::Message;

use super::nouns::chosen;
use super::parser::{Parsed, Parser};
use super::saves::{SaveError, Saves};
use super::sentence::{Sentence, split_command};
use super::transcript::Transcript;
use crate::engine::{Deed, Play, Undo};
use crate::rules::vocabulary::Meta;
use crate::{Ending, Output, Rules, Saved, Style};

/// What came of reading an adventure's files again: new rules, or a report of what is wrong with them.
pub type Edit = Result<Arc<Rules>, String>;

/// For a status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub room: Id,
    pub room_name: String,
    pub score: u32,
    pub max_score: u32,
    pub moves: u32,
    pub ending: Option<Ending>,
}

/// What the last answer has left hanging.
enum Question {
    Which(Sentence, Vec<Id>),
    /// Its verb needs a noun.
    What(Sentence),
    /// This word of it was not known.
    Slip(Sentence, String),
    AreYouSure(Meta),
}

pub struct Session {
    play: Play,
    seed: u64,
    history: Vec<Undo>,
    it: Vec<Id>,
    last_move: Option<Sentence>,
    question: Option<Question>,
    saves: Saves,
    transcript: Option<Transcript>,
    /// Whether `quit` and `restart` ask first, when there are moves to lose.
    pub confirms: bool,
    has_quit: bool,
    out: Vec<Output>,
}

impl Session {
    /// The most bytes in a line that is read as commands.
    pub const LONGEST_LINE: usize = 16_384;

    /// Starts a text adventure, and gives its opening. Its saves go in a folder of their own inside `saves`.
    pub fn begin(rules: Arc<Rules>, seed: u64, saves: Option<&Path>) -> (Self, Vec<Output>) {
        let mut session = Self {
            saves: Saves::new(saves, rules.title),
            play: Play::new(rules, seed),
            seed,
            history: Vec::new(),
            it: Vec::new(),
            last_move: None,
            question: None,
            transcript: None,
            confirms: false,
            has_quit: false,
            out: Vec::new(),
        };
        session.restart();
        let opening = std::mem::take(&mut session.out);
        (session, opening)
    }

    /// Answers a typed line, or each in turn of several that were pasted. There is always some text in the answer.
    pub fn answer(&mut self, text: &str) -> Vec<Output> {
        let mut lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let mut answer = self.answer_line(lines.next().unwrap_or_default());
        while let Some(line) = lines.next().filter(|_| !self.has_quit) {
            answer.extend(self.answer_line(line));
        }
        answer
    }

    fn answer_line(&mut self, line: &str) -> Vec<Output> {
        let was_logging = self.transcript.is_some();
        let mut rest = line;
        if line.len() > Self::LONGEST_LINE {
            self.aside("That is too long to read. Try a few words at a time.");
            rest = "";
        }
        while !rest.trim().is_empty() {
            let command;
            (command, rest) = split_command(rest, &self.play.rules.vocabulary);
            if !command.is_empty() && !self.obey(command) {
                break;
            }
        }
        if !has_text(&self.out) {
            self.reply(Message::Unclear, &[]);
        }
        let transcript = self.transcript.as_mut().filter(|_| was_logging);
        if let Some(Err(error)) = transcript.map(|transcript| transcript.log(line, &self.out)) {
            self.transcript = None;
            self.aside(&format!("The transcript has stopped: {error}."));
        }
        std::mem::take(&mut self.out)
    }

    /// Carries on under edited rules, or if the edit is broken, says so and keeps the old ones.
    pub fn reload(&mut self, edit: Edit) -> Vec<Output> {
        match edit {
            Ok(rules) => {
                self.saves.retitle(rules.title);
                self.play = Play::restore(rules, &self.play.save());
                self.aside("The adventure has been edited, and you are playing the new version.");
            }
            Err(report) => {
                self.out.push(Output::text(Style::Problem, report.trim_end()));
                self.aside("The edit has a mistake, so you are still playing the old version.");
            }
        }
        std::mem::take(&mut self.out)
    }

    /// Carries on from a save, which is a file or else a name given to `save`, and describes the room.
    pub fn load(&mut self, save: &Path) -> Result<Vec<Output>, SaveError> {
        let is_file = save.is_file() || save.extension().is_some() || save.components().count() > 1;
        let saved =
            if is_file { self.saves.read_file(save) } else { self.saves.read(&save.to_string_lossy()) }?;
        self.restore(&saved);
        Ok(std::mem::take(&mut self.out))
    }

    /// Puts the player in a room, for trying it out, and describes it.
    pub fn jump_to(&mut self, room: Id) -> Vec<Output> {
        self.restore(&self.play.save().moved_to(room));
        std::mem::take(&mut self.out)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.play.rules
    }

    /// All the state of the game, as it would be saved.
    pub fn state(&self) -> Saved {
        self.play.save()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn status(&self) -> Status {
        let Play { rules, world, .. } = &self.play;
        Status {
            room: rules.rooms.keys()[world.room],
            room_name: self.play.view(None).fill(rules.rooms[world.room].name, &[]),
            score: world.score,
            max_score: rules.max_score,
            moves: world.moves,
            ending: world.ending,
        }
    }

    /// Carries out one command, and says whether the next on the line should follow it.
    fn obey(&mut self, command: &str) -> bool {
        let sentence = Sentence::new(command);
        let argument = command.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
        if sentence.words.first().is_some_and(|word| word == "/play") {
            return self.preview(argument);
        }
        match self.question.take() {
            Some(Question::AreYouSure(meta)) if matches!(&sentence.words[..], [it] if it == "y" || it == "yes") =>
            {
                return self.leave(meta);
            }
            Some(Question::AreYouSure(_)) if matches!(&sentence.words[..], [it] if it == "n" || it == "no") =>
            {
                self.aside("Carry on, then.");
                return true;
            }
            Some(Question::Which(mut asked, choices)) => {
                if let Some(pick) = chosen(&self.play.rules, &choices, &sentence.words) {
                    asked.picks.push(pick);
                    asked.keys += sentence.keys;
                    return self.interpret(asked, None);
                }
            }
            Some(Question::What(mut asked))
                if self.parser(&[]).is_noun_for(&asked.words, &sentence.words) =>
            {
                asked.words.extend(sentence.words);
                asked.keys += sentence.keys;
                return self.interpret(asked, None);
            }
            slip @ Some(Question::Slip(..)) => self.question = slip,
            _ => {}
        }
        self.interpret(sentence, Some(argument))
    }

    /// `argument` is what was typed after the first word. A move that is being repeated or finished has none.
    fn interpret(&mut self, sentence: Sentence, argument: Option<&str>) -> bool {
        let question = self.question.take();
        match self.parser(&sentence.picks).parse(&sentence.words) {
            // The author's own `save cat` must not turn into the game's, once the cat has gone.
            Ok(Parsed::Meta(..)) if argument.is_none() => {
                self.reply(Message::NotHere, &[]);
                false
            }
            Ok(Parsed::Meta(Meta::Oops, words)) => self.oops(question, words),
            Ok(Parsed::Meta(Meta::Again, _)) => match self.last_move.clone() {
                Some(last) => self.interpret(Sentence { keys: sentence.keys, ..last }, None),
                None => self.balk("There is no move to repeat yet."),
            },
            Ok(Parsed::Meta(meta, _)) => self.meta(meta, argument.unwrap_or_default()),
            _ if self.play.world.ending.is_some() => {
                self.reply(Message::Over, &[]);
                false
            }
            Ok(Parsed::Move(deed)) => self.make_move(&deed, sentence),
            Err(trouble) => {
                self.explain(trouble, sentence);
                false
            }
        }
    }

    fn parser<'a>(&'a self, picks: &'a [Id]) -> Parser<'a> {
        Parser::new(self.play.view(None), &self.it, picks)
    }

    fn make_move(&mut self, deed: &Deed, sentence: Sentence) -> bool {
        let before = self.play.clone();
        if !deed.objects.is_empty() {
            self.it = deed.objects.iter().map(|object| self.play.rules.objects.keys()[*object]).collect();
        }
        let out = self.play.run(None, |machine| machine.make_move(deed, sentence.keys));
        self.history.push(before.undo_from(&self.play));
        if !has_text(&out) {
            self.reply(Message::Done, &[]);
        }
        self.out.extend(out);
        if self.play.is_overspent() {
            self.aside("Too much happens in that move, so it has been cut short.");
        }
        self.last_move = Some(sentence);
        self.play.world.ending.is_none()
    }

    fn reply(&mut self, message: Message, values: &[(&str, &str)]) {
        self.aside(&self.play.view(None).message(message, values));
    }

    fn aside(&mut self, text: &str) {
        self.out.push(Output::text(Style::Aside, text));
    }

    /// Says why a command was not carried out, which also stops the rest of its line.
    fn balk(&mut self, why: &str) -> bool {
        self.aside(why);
        false
    }
}

fn has_text(out: &[Output]) -> bool {
    out.iter().any(|output| matches!(output, Output::Text(..)))
}
