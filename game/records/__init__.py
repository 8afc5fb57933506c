"""Text and links to a `Record`, and back."""
