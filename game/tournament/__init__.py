"""Pairings and standings for a club's event. All are pure functions of the rounds so far, so every device agrees."""
