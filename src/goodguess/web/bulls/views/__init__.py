"""The Bulls and Cows pages and their actions, one page a module."""
