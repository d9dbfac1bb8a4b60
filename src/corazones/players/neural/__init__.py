"""What the expert, the master and their training share: a fast engine and the networks."""
