//! Skoolyard in a window: picture, sound, keys and screens.
