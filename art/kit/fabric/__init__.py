"""What buildings are made of. y = 0 is the foot line."""
