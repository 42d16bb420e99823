"""Who is let in: the guard on every request, pairing, the lock, and the limits."""
