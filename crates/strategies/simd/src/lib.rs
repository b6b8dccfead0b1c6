//! Tuned breadth-first search with vector kernels, a Marble Escape strategy.
