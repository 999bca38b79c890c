//! How complete a translation is.

use std::collections::BTreeSet;

use skoolyard_content::layer::{Slot, Table};
use skoolyard_content::{Diagnostic, Game, PackageId, Report, Sources, Spanned, Text, macro_words};

/// The `strings` of every package from the first that has a `language`.
#[derive(Clone, Debug)]
pub struct Translation {
    language: String,
    /// The phrases with no row: those of the screens, and then the game's own.
    pub lacking: Vec<Text>,
    /// Each phrase that has one, and what is said for it.
    rows: Vec<(Text, Spanned<Text>)>,
}

impl Translation {
    pub(crate) fn new(
        (first, language): (PackageId, String),
        strings: &Table<Slot<Text>>,
        game: &Game,
        sources: &Sources,
    ) -> Self {
        let (mut lacking, mut rows) = (Vec::new(), Vec::new());
        let own = game.phrases().filter(|phrase| strings.get(*phrase).is_none());
        for phrase in strings.rows().keys().copied().chain(own) {
            let said = strings.get(phrase).copied().flatten();
            match said.filter(|said| sources.package_of(said.span.file) >= first) {
                Some(said) => rows.push((phrase, said)),
                None => lacking.push(phrase),
            }
        }
        lacking.retain(|phrase| !phrase.as_str().trim().is_empty());
        Self { language, lacking, rows }
    }

    /// Warns of each row whose placeholders are not those of its phrase, and of each phrase with no row.
    pub fn check(&self, report: &mut Report) {
        for (phrase, said) in &self.rows {
            let (wanted, found) = (placeholders(*phrase), placeholders(said.value));
            let lost = wanted.difference(&found).map(|it| format!("leaves out `{it}`"));
            let added = found.difference(&wanted).map(|it| format!("adds `{it}`"));
            if let slips @ [_, ..] = &Vec::from_iter(lost.chain(added))[..] {
                let problem = Diagnostic::warning(format!("this translation {}", slips.join(" and ")));
                report.push(problem.at(said.span).help("placeholders may move, but are not translated"));
            }
        }
        for (nth, phrase) in self.lacking.iter().enumerate() {
            let problem = Diagnostic::warning(format!("there is no {} for {phrase:?}", self.language));
            let help = "`skoolyard check --lacking` prints every row that is lacking, ready to fill in";
            report.push(if nth == 0 { problem.help(help) } else { problem });
        }
    }
}

/// Each `{name}`, `[ACTION]` and `$name` in a phrase.
fn placeholders(phrase: Text) -> BTreeSet<String> {
    let text = phrase.as_str();
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic) && !word.contains(char::is_whitespace);
    let between = |open, close| {
        let words = text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0));
        words.filter(is_word).map(move |word| format!("{open}{word}{close}"))
    };
    let names = text.split('$').skip(1).filter_map(|rest| macro_words(rest).next()).filter(is_word);
    between('{', '}').chain(between('[', ']')).chain(names.map(|name| format!("${name}"))).collect()
}
