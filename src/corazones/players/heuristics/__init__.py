"""The two levels that play by rules of thumb: the beginner and the intermediate."""
