"""The people and animals."""
