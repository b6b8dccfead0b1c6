//! How long something takes, found in a fraction of a second.

use std::time::{Duration, Instant};

/// The time of one run, from several samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// The median.
    pub median: Duration,
    /// Half the distance between the quartiles, unless there was only one sample.
    pub spread: Option<Duration>,
}

/// A quick run is repeated until one sample takes this long, to drown the cost of the clock.
const SAMPLE: Duration = Duration::from_millis(1);

/// What the samples together should take. A run that is slower than this is timed only once.
const PATIENCE: Duration = Duration::from_millis(500);

impl Timing {
    /// Times `run`: 21 samples if it is quick, and fewer the slower it is.
    pub fn of(mut run: impl FnMut()) -> Self {
        Self::by(|repeats| {
            let start = Instant::now();
            (0..repeats).for_each(|_| run());
            start.elapsed()
        })
    }

    /// `clock` says how long a number of runs take.
    fn by(mut clock: impl FnMut(u32) -> Duration) -> Self {
        let (mut repeats, mut taken) = (1, clock(1));
        while taken < SAMPLE && repeats < 1 << 20 {
            repeats *= 2;
            taken = clock(repeats);
        }
        if taken > PATIENCE {
            return Self { median: taken / repeats, spread: None };
        }
        let count = (PATIENCE.div_duration_f64(taken) as usize).clamp(3, 21);
        let mut samples: Vec<_> = (0..count).map(|_| clock(repeats) / repeats).collect();
        samples.sort();
        let (lower, upper) = (samples[count / 4], samples[count - 1 - count / 4]);
        Self { median: samples[count / 2], spread: Some((upper - lower) / 2) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The timing, and the number of runs, when the runs take these microseconds in rotation.
    fn time(micros: &[u64]) -> (Timing, usize) {
        let mut runs = 0;
        let timing = Timing::by(|repeats| {
            let taken = micros.iter().cycle().skip(runs).take(repeats as usize).sum();
            runs += repeats as usize;
            Duration::from_micros(taken)
        });
        (timing, runs)
    }

    #[test]
    fn a_slow_run_is_made_once() {
        let once = Timing { median: Duration::from_secs(2), spread: None };
        assert_eq!(time(&[2_000_000]), (once, 1));
    }

    #[test]
    fn a_quick_run_is_repeated_within_each_sample() {
        let (timing, runs) = time(&[300]);
        assert_eq!((timing.median.as_micros(), runs), (300, 1 + 2 + 4 + 21 * 4));
    }

    #[test]
    fn a_stall_moves_neither_the_median_nor_the_spread() {
        let (timing, _) = time(&[2000, 2000, 3000, 3000, 4000, 4000, 90_000]);
        assert_eq!(timing.median, Duration::from_millis(3));
        assert_eq!(timing.spread, Some(Duration::from_millis(1)));
    }

    #[test]
    fn the_bounds_on_sampling_are_exact() {
        assert_eq!(time(&[1000]).1, 1 + 21, "a millisecond is a sample by itself");
        assert_eq!(time(&[500_000]).1, 1 + 3, "half a second is still sampled");
        let mut most = 0;
        let instant = Timing::by(|repeats| {
            most = most.max(repeats);
            Duration::ZERO
        });
        assert_eq!((instant.median, most), (Duration::ZERO, 1 << 20));
        // A stall in the search for a sample's size ends the timing, and is shared among its runs.
        assert_eq!(time(&[1, 1, 999_999]).0.median, Duration::from_millis(500));
    }

    #[test]
    fn the_quartiles_are_the_sixth_from_each_end() {
        let rising: Vec<u64> = (0..22).map(|n| 1000 + 10 * n * n).collect();
        let (timing, _) = time(&rising);
        assert_eq!(timing.median.as_micros(), 1000 + 10 * 11 * 11);
        assert_eq!(timing.spread.unwrap().as_micros(), 10 * (16 * 16 - 6 * 6) / 2);
    }
}
