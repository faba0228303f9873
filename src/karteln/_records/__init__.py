"""Deal records: the TOML files that hold one deal and its moves."""
