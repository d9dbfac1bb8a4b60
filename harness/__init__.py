"""What the tests, the benchmarks and the scripts share: real servers, a browser, and positions."""
