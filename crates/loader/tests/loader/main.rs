mod assets;
mod mods_folder;
mod packs;
mod pictures;
