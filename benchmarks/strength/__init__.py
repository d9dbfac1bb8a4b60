"""How strong and how fast the computers are."""
