"""A student’s own page: sending a portrait and a spoken name, and seeing their marks."""
