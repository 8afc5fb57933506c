"""What only a maintainer runs: training, puzzles, art and benchmarks."""
