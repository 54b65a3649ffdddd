"""The terminal game, and the terminal's rules pages, replays and reviews."""
