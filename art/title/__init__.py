"""The painting behind the title menu."""
