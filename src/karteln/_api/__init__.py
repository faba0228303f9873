"""The public face of the engine: a game that words its errors and draws itself."""
