"""One folder for each feature, with its state, views, styles and words. None imports another."""
