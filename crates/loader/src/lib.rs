//! Finds Skoolyard games and mods, and loads them into a checked game.
