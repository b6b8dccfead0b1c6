//! Judges, shrinks and diagnoses other people's solutions to the two-marble tilt puzzle.
