"""Finds, checks and rates the bank of strategy drills. See docs/drill-bank.md."""
