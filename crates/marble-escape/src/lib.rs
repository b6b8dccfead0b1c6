//! Solves the two-marble tilt puzzle: tilt the board so that the red marble `R` falls into the
//! hole `O`, and the blue marble `B` does not.
//!
//! ```
//! use marble_escape::{Auto, Query, Solver, parse};
//!
//! let board = parse("4 6\n######\n#R..B#\n#.#O.#\n######\n")?;
//! let outcome = Auto.solve(&board, &Query::default())?;
//! assert_eq!(outcome.solved().unwrap().to_string(), "RD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Auto`] picks the fastest strategy for each board. [`STRATEGIES`] lists them all, and
//! [`search`] is where to start on one of your own.

mod auto;
mod list;

pub use auto::Auto;
pub use list::{STRATEGIES, chosen_kernel, kernels, solvers, sound_strategies, strategy};
pub use marble_core::*;
pub use marble_reader::{self as reader, parse};
