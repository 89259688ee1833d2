"""Statistics, written once for every command. No I/O, and SciPy is imported only where it is used."""
