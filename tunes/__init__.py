"""Composes and synthesises all that is heard in Springtide."""
