"""What one seat knows of a hand. The computers and the coach both reason from it."""
