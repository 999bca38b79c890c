//! The line that commands are typed on, and those typed before it.

use bevy::prelude::KeyCode;

/// The most bytes that can be typed.
const LONGEST: usize = 500;
/// The most lines that are taken from one paste.
const MOST_PASTED: usize = 200;

#[derive(Default)]
pub struct Line {
    /// The text on either side of the caret.
    pub before: String,
    pub after: String,
    history: Vec<String>,
    /// How many commands back the line has been taken.
    recalled: usize,
    /// What was being typed before that.
    unfinished: String,
}

impl Line {
    /// Moves about or deletes if that is what the key does, and otherwise types its text.
    pub fn press(&mut self, key: KeyCode, text: Option<&str>) {
        let next = self.after.ceil_char_boundary(1);
        match (key, text.filter(|text| !text.contains(char::is_control))) {
            (_, Some(text)) if self.before.len() + self.after.len() < LONGEST => self.before.push_str(text),
            (KeyCode::Backspace, _) => _ = self.before.pop(),
            (KeyCode::Delete, _) => self.after.replace_range(..next, ""),
            (KeyCode::ArrowLeft, _) => self.before.pop().into_iter().for_each(|it| self.after.insert(0, it)),
            (KeyCode::ArrowRight, _) => self.before.extend(self.after.drain(..next)),
            (KeyCode::Home, _) => self.after = self.take(),
            (KeyCode::End, _) => self.before = self.take(),
            (KeyCode::ArrowUp, _) if self.recalled < self.history.len() => self.recall(self.recalled + 1),
            (KeyCode::ArrowDown, _) if self.recalled > 0 => self.recall(self.recalled - 1),
            _ => {}
        }
    }

    /// Types some text, and gives each command that a line break in it enters.
    pub fn paste(&mut self, text: &str) -> Vec<String> {
        let mut commands = Vec::new();
        for line in text.replace("\r\n", "\n").split_inclusive(['\r', '\n']).take(MOST_PASTED) {
            let room = LONGEST.saturating_sub(self.before.len() + self.after.len());
            let typed = line.trim_end_matches(['\r', '\n']);
            self.before.push_str(&typed[..typed.floor_char_boundary(room)].replace(char::is_control, " "));
            commands
                .extend((typed.len() < line.len()).then(|| self.enter()).filter(|it| !it.trim().is_empty()));
        }
        commands
    }

    /// Empties the line, and gives what was on it.
    pub fn enter(&mut self) -> String {
        let line = self.take();
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        self.recalled = 0;
        line
    }

    fn take(&mut self) -> String {
        std::mem::take(&mut self.before) + std::mem::take(&mut self.after).as_str()
    }

    fn recall(&mut self, back: usize) {
        let line = self.take();
        if std::mem::replace(&mut self.recalled, back) == 0 {
            self.unfinished = line;
        }
        self.before.clone_from(self.history.get(self.history.len() - back).unwrap_or(&self.unfinished));
    }
}
