//! Reads Pyskool's ini files as Skoolyard layers.
