"""What the PettingZoo and OpenSpiel adapters are made of."""
