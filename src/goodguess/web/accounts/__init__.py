"""Who is asking: the accounts, and how often anyone may try a secret."""
