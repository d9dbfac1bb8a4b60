"""Tables of friends under load, under crashes and under a monkey."""
