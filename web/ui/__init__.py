"""HTML, widgets, words, notices and the dialog: what every screen is made of."""
