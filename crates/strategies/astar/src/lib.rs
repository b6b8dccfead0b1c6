//! A* search with an admissible bound, a Marble Escape strategy.
