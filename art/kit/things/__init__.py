"""Everything that the Use key works on, and what can be carried."""
