//! The Marble Escape web page and its loopback server.
