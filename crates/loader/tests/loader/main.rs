mod assets;
mod media;
mod mods_folder;
mod packs;
mod pictures;
