"""Clubs and their tournaments, with no screens. docs/reference/clubs-protocol.md describes what they exchange."""
