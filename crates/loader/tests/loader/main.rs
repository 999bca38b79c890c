mod assets;
mod common;
mod media;
mod mods_folder;
mod packs;
mod pictures;
