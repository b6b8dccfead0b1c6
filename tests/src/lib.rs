//! Differential and property tests of Marble Escape.
