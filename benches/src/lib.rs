//! Benchmarks of Marble Escape.
