"""The networks: their inputs, their weights, and how to run them."""
