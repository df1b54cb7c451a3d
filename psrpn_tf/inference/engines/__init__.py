"""What runs each kind of export. A module's `open_engine(path, threads)` gives an Engine."""
