"""The backups page, and what backups need of Django: the schema and its upgrades."""
