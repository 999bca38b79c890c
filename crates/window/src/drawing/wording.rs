//! What the screens say, in the game's own language.

use skoolyard_content::Id;

use super::Art;

impl Art {
    /// What the game says in place of an English phrase.
    pub fn say<'a>(&self, phrase: &'a str) -> &'a str {
        let said = self.game.as_ref().and_then(|game| game.strings.get(&Id::existing(phrase)?));
        said.map_or(phrase, |said| said.as_str())
    }

    /// The same, with each `{name}` in it filled in.
    pub fn fill(&self, phrase: &str, values: &[(&str, &str)]) -> String {
        let filled = |part: &str| {
            let (name, rest) = part.split_once('}')?;
            Some(format!("{}{rest}", values.iter().find(|(known, _)| *known == name)?.1))
        };
        self.say(phrase).split('{').map(|part| filled(part).unwrap_or_else(|| part.into())).collect()
    }

    /// A time, from the minutes since midnight.
    pub fn time(&self, minute: i32) -> String {
        let (hours, minutes) = ((minute / 60 % 24).to_string(), format!("{:02}", minute % 60));
        self.fill("{hours}:{minutes}", &[("hours", &hours), ("minutes", &minutes)])
    }
}
