"""What the Bulls and Cows pages can do, one topic a module."""
