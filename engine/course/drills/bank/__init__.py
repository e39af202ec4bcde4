"""Strategy positions that were found and checked beforehand, by `tools.drill_bank`."""
