"""The rules of Hearts, the referee and the save file. Standard library only."""
