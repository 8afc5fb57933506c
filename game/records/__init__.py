"""A game as text, and packed into a link."""
