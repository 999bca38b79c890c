mod difficulty;
mod key_help;
mod notebook;
mod objectives;
mod pupil;
mod sight;
mod ways;
mod years;
