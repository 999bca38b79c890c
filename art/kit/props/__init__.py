"""Furniture, room by room. Every prop is anchored on the foot line, hung ones too."""
