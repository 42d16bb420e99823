"""Two games that the classic plays exactly so: the secret, then each guess and its reply."""

_GAMES = {
    "1295": "1234=2A0B 5678=0A1B 1278=2A0B 1250=2A1B 1259=2A2B 1295=4A0B",
    "0687": "1024=0A1B 1234=0A0B 5678=1A2B 5670=1A2B 5608=1A2B 5078=0A3B 0678=2A2B 0687=4A0B",
}
CLASSICS = {
    secret: [tuple(turn.split("=")) for turn in turns.split()] for secret, turns in _GAMES.items()
}
PROMPT = "I've thought of a number. What do you think it is?"
WRONG_NUMBER = "Wrong number! Four digits should be entered."
DUPLICATE = "Duplicate numbers cannot be entered! Please re-enter."
