//! Counts every Marble Escape board of a size by its optimum.
