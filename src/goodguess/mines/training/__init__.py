"""Getting better: the named patterns, what each costs a player, and drills for them."""
