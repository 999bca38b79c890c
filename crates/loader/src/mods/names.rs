//! What one mod may call another.

use crate::Manifest;
use crate::manifest::is_same_name;

/// The words that a download, or a second copy of one, adds to a name. So do numbers.
const ADDED: [&str; 5] = ["main", "master", "latest", "release", "copy"];

/// A mod's ID, with the names that outlast a renaming of its folder.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub id: String,
    others: Vec<String>,
}

impl Names {
    /// `place` is where its files were found, which may be a folder further in.
    pub fn new(id: &str, place: &str, manifest: &Manifest) -> Self {
        let folder = place.rsplit(['/', '\\']).next().unwrap_or(place);
        let shortened =
            [id, folder].map(|name| std::iter::successors(Some(name), |name| less_addition(name)));
        let others = shortened.into_iter().flatten().chain(manifest.name.as_deref());
        Self { id: id.to_owned(), others: others.map(str::to_owned).collect() }
    }

    pub fn include(&self, name: &str) -> bool {
        self.others.iter().any(|other| is_same_name(other, name))
    }
}

/// `cook` for `cook-main`, `cook (1)` or `cook-v2`. What follows an underscore is the author's own.
fn less_addition(name: &str) -> Option<&str> {
    let (rest, last) = name.trim_end_matches(')').rsplit_once([' ', '-', '.', '('])?;
    let is_number = last.trim_start_matches(['v', 'V']).parse::<u64>().is_ok();
    let is_commit = last.len() >= 7 && last.chars().all(|digit| digit.is_ascii_hexdigit());
    let is_added = is_number || is_commit || ADDED.iter().any(|word| last.eq_ignore_ascii_case(word));
    is_added.then(|| rest.trim_end_matches([' ', '-']))
}
