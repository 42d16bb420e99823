"""Learn the weights of the Minesweeper player's network from its own games."""
