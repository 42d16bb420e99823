"""The web app: one Django app for each game, `shared` beneath them and `site` above."""
