"""How things are written down: the save file, the challenge code, and one codec for the rest."""
