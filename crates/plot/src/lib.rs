//! Draws the growth plots of Marble Escape as SVG.
