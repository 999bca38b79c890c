mod assets;
mod common;
mod media;
mod mods_folder;
mod ordinary_files;
mod packs;
mod pictures;
mod sounds;
