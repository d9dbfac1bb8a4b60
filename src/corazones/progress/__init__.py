"""Records, achievements, experience and the rating: pure functions of finished hands and games."""
