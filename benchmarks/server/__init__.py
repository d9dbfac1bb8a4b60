"""Benchmarks of the server, over HTTP on loopback. They need Linux."""
