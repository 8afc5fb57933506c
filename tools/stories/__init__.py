"""Games for checking the review's stories: players with a bad habit, and a checker of each sentence."""
