"""The two levels that play by rules of thumb, and what a seat can know for certain."""
