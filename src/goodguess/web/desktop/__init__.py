"""What only a laptop needs: its server, and the ways to sign in to its one account."""
