"""Playing dealt cards: who wins when, claims, odds and replays."""
