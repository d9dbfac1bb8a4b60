"""What only a server has: cookies, nicknames, recovery codes, signing in and the boards."""
