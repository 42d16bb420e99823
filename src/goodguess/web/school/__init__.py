"""What only a school needs: its server, signing in, the administrator's pages, and its backup."""
