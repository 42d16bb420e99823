"""The manual, served from the same Markdown files that the repository has."""
