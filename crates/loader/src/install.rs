//! Copies into the mods folder what the player has dropped on the window.

use std::path::Path;
use std::{fs, io, process};

use skoolyard_content::{Diagnostic, Package, store};

use crate::mods::games_inside;
use crate::package::{self, has_extension, is_pack, is_text};

/// Copies a game, a mod or an adventure, or each game in a folder of Pyskool's. It replaces nothing.
pub fn install(path: &Path, mods_folder: &Path) -> Result<(), Diagnostic> {
    if store().has_file(path) && !is_pack(path) {
        let problem = format!("{} is one file, so drop the folder or the pack that holds it", path.display());
        return Err(Diagnostic::error(problem));
    }
    let games = games_inside(path);
    if games.is_empty() {
        return copy(path, mods_folder);
    }
    // One that is in the way does not keep the others out.
    Vec::from_iter(games.iter().map(|game| copy(&game.path, mods_folder))).into_iter().collect()
}

fn copy(path: &Path, mods_folder: &Path) -> Result<(), Diagnostic> {
    let package = package::read(path)?;
    let has_content = package.files.keys().any(|file| is_text(file) || has_extension(file, "rhai"));
    let Some(name) = path.file_name().filter(|_| has_content) else {
        return Err(Diagnostic::error(format!("{} holds no `.ron` or `.ini` files", path.display())));
    };
    let target = mods_folder.join(name.to_string_lossy().trim_start_matches(['.', '#', '~']));
    if store().has(&target) {
        let is_there = package::read(&target).is_ok_and(|old| old.files == package.files);
        let problem = format!("there is already another {}, so rename one of them", target.display());
        return if is_there { Ok(()) } else { Err(Diagnostic::error(problem)) };
    }
    let written = if store().has_file(path) {
        store().read(path).and_then(|pack| store().write(&target, &pack))
    } else {
        write_folder(&package, &target)
    };
    written.map_err(|error| Diagnostic::error(format!("cannot write {}: {error}", target.display())))
}

/// It has a hidden name until it is whole, so the game never loads half of it.
fn write_folder(package: &Package, folder: &Path) -> io::Result<()> {
    let hidden = folder.with_file_name(format!(".copying-{}", process::id()));
    let written = package.files.iter().try_for_each(|(name, bytes)| {
        let file = hidden.join(name);
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(file, bytes)
    });
    // The first error is the one to tell.
    written.and_then(|()| fs::rename(&hidden, folder)).inspect_err(|_| _ = fs::remove_dir_all(&hidden))
}
