//! Paints a school from its layout and the art kit.
