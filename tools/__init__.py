"""Programs for maintainers: training, benchmarks and screenshots."""
