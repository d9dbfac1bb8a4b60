"""Tables of friends, which only a server has."""
