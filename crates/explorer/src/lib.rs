//! The Marble Escape web page and its loopback server.
//!
//! The page plays a board, draws its state graph and races the strategies on it. Its scripts know
//! no rule of the puzzle and no search: they draw a graph and replay traces that are made here.
//!
//! ```
//! use marble_explorer::Page;
//!
//! let board = "3 6\n######\n#OR.B#\n######\n".parse()?;
//! let html = Page::new("A corridor", &board)?.export();
//! assert!(html.starts_with("<!doctype html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Server`] serves the same page, and lets it edit the board too.

mod assets;
mod gallery;
mod graph;
mod http;
mod page;
mod routes;
mod server;
mod trace;

pub use graph::TooLarge;
pub use page::Page;
pub use server::Server;
