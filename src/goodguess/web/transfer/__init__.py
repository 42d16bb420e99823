"""Moving one teacher's data between a laptop and a school server, as a laptop's backup."""
