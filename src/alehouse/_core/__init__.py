"""What every game stands on: cards, chance, events, house rules, states, views and records."""
