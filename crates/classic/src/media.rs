//! Where pictures and sounds are sought: in the last mod first, then down to the game, then in `--media`.

use skoolyard_content::{Game, Package};

use crate::{Pictures, Sounds};

/// Whatever is at hand of the files that a game's `classic` record names.
#[derive(Default)]
pub struct Media {
    /// All the pictures that the game needs, or else none.
    pub pictures: Option<Pictures>,
    pub sounds: Sounds,
    /// Why something that was brought cannot be used. A game that brings nothing has no problem.
    pub problems: Vec<String>,
}

impl Media {
    /// `packages` are those that made the game, in order, and `lent` is the player's own media folder.
    pub fn find(game: &Game, packages: &[Package], lent: Option<&Package>) -> Self {
        let Some(classic) = &game.classic else {
            let problem = lent.map(|_| "this game names none of Pyskool's pictures or sounds".to_owned());
            return Self { problems: Vec::from_iter(problem), ..Self::default() };
        };
        let shelves = |own: &str, usual: &str| {
            let brought = packages.iter().rev().map(|package| Shelf::new(package, own));
            Vec::from_iter(brought.chain(lent.map(|package| Shelf::new(package, usual))))
        };
        let images = shelves(classic.screen.images_folder.as_str(), "images");
        let is_expected = lent.and(images.last()).is_some_and(|shelf| shelf.has_folder(""));
        let (pictures, mut problems) = match Pictures::find(game, classic, &images, is_expected) {
            Ok(pictures) => (pictures, Vec::new()),
            Err(problems) => (None, problems),
        };
        let sounds = shelves(classic.screen.sounds_folder.as_str(), "sounds");
        Self { pictures, sounds: Sounds::find(classic, &sounds, &mut problems), problems }
    }
}

/// One folder of a package. Only what is in the package can be found, whatever a path says.
pub(crate) struct Shelf<'a> {
    package: &'a Package,
    prefix: String,
}

/// A file, and the path that messages show for it.
pub(crate) struct File<'a> {
    pub path: String,
    pub bytes: &'a std::sync::Arc<[u8]>,
}

impl<'a> Shelf<'a> {
    fn new(package: &'a Package, folder: &str) -> Self {
        let parts = folder.split('/').filter(|part| !matches!(*part, "" | "."));
        Self { package, prefix: parts.flat_map(|part| [part, "/"]).collect() }
    }

    /// Whether there is any file in `folder`, which is empty or ends in `/`.
    pub fn has_folder(&self, folder: &str) -> bool {
        let folder = format!("{}{folder}", self.prefix);
        self.package.files.range(folder.clone()..).next().is_some_and(|(path, _)| path.starts_with(&folder))
    }

    pub fn file(&self, path: &str) -> Option<File<'a>> {
        let (path, bytes) = self.package.files.get_key_value(&format!("{}{path}", self.prefix))?;
        Some(File { path: format!("{}/{path}", self.package.name), bytes })
    }
}
