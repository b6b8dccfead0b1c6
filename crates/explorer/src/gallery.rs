//! Boards to pick from.

use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Exhibit {
    pub(crate) title: &'static str,
    /// In the judge's format.
    pub(crate) text: &'static str,
}

macro_rules! gallery {
    ($($file:literal: $title:literal,)*) => {
        &[$(Exhibit { title: $title, text: include_str!(concat!("../gallery/", $file, ".txt")) }),*]
    };
}

/// The page opens on the first.
pub(crate) const GALLERY: &[Exhibit] = gallery! {
    "tour": "A first tour",
    "pair": "A state is a pair",
    "brake": "Blue as a brake",
    "detour": "The detour that fools DFS",
    "eleven": "One tilt over the limit",
    "no-way": "No way out",
    "crowd": "A crowd of states",
    "hardest": "The hardest we have found",
};
