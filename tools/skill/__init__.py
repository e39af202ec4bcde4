"""Simulated learners, by which the bands, the split into skill and luck, and leaks are measured."""
