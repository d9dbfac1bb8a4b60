"""The `corazones` command. A command imports its slow libraries only when it runs."""
