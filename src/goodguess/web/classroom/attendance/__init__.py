"""The roll, the register, and whose lessons count."""
