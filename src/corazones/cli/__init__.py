"""The `corazones` command. Each part imports what it needs only when it runs."""
