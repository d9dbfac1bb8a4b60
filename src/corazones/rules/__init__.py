"""The rules of Hearts, and the referee. Standard library only."""
