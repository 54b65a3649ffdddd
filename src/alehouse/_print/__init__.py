"""Print and play: cards, rules and table sheets as a PDF."""
