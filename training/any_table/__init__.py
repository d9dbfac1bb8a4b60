"""Trains the networks that know every table: three to six seats, and partners."""
