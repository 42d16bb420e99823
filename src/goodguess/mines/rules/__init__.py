"""The game itself: fields, layouts, moves, and what a player can see."""
