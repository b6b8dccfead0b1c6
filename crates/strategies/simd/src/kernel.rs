//! The kernels, and the choice among them at run time.

use std::ffi::OsStr;
use std::sync::LazyLock;

use marble_core::{Bitboard, Board, Info, Limit, Observer, Outcome, Query, Refusal, Solver};

use crate::scalar;
use crate::single::Single;

/// One way to run the search, as a solver of its own. All kernels give the same answers.
#[derive(Debug)]
pub struct Kernel {
    name: &'static str,
    is_available: fn() -> bool,
    /// Writes the fewest tilts for each board, or 0 for none.
    search: fn(&[Bitboard], Limit, &mut [u32]),
}

/// From the slowest to the fastest.
static KERNELS: &[Kernel] = &[
    Kernel { name: "simd-scalar", is_available: || true, search: scalar::search },
    #[cfg(target_arch = "x86_64")]
    Kernel { name: "simd-avx2", is_available: avx2::is_available, search: avx2::search },
    #[cfg(target_arch = "x86_64")]
    Kernel { name: "simd-avx512", is_available: avx512::is_available, search: avx512::search },
];

#[cfg(target_arch = "x86_64")]
use crate::vector::{avx2, avx512};

/// More than any kernel holds, whatever the boards.
const WORKING_MEMORY: usize = 2_000_000;

/// Boards converted at a time: enough to repay a kernel's setting up, and few enough to stay in cache.
const CHUNK: usize = 2048;

impl Kernel {
    /// The kernels that this processor can run, from the slowest to the fastest.
    pub fn available() -> impl Iterator<Item = &'static Self> {
        KERNELS.iter().filter(|kernel| (kernel.is_available)())
    }

    /// The kernel that the variable `MARBLE_SIMD` names, or else the fastest.
    pub fn chosen() -> Result<&'static Self, Refusal> {
        static CHOSEN: LazyLock<Result<&Kernel, Refusal>> = LazyLock::new(|| {
            choose(&std::env::var_os("MARBLE_SIMD").unwrap_or_default(), Kernel::available())
        });
        *CHOSEN
    }
}

fn choose<'k>(
    wish: &OsStr,
    available: impl Iterator<Item = &'k Kernel>,
) -> Result<&'k Kernel, Refusal> {
    let wish = (wish.to_str().filter(|wish| ["", "scalar", "avx2", "avx512"].contains(wish)))
        .ok_or(Refusal::Other("MARBLE_SIMD must be scalar, avx2 or avx512"))?;
    (available.filter(|kernel| kernel.name.ends_with(wish)).last())
        .ok_or(Refusal::Other("MARBLE_SIMD names a kernel that this processor cannot run"))
}

impl Solver for Kernel {
    fn info(&self) -> Info {
        let mut info = Single.info();
        info.name = self.name;
        info
    }

    fn solve(&self, board: &Board, query: &Query) -> Result<Outcome, Refusal> {
        Single.solve(board, query)
    }

    fn observe(
        &self,
        board: &Board,
        query: &Query,
        observer: &mut dyn Observer,
    ) -> Result<Outcome, Refusal> {
        Single.observe(board, query, observer)
    }

    fn count(
        &self,
        boards: &[Board],
        query: &Query,
        counts: &mut Vec<Outcome<u32>>,
    ) -> Result<(), Refusal> {
        // The kernels keep no budgets, so one that could run out goes to the search that does.
        if query.states.is_some() || query.memory < WORKING_MEMORY {
            return Single.count(boards, query, counts);
        }
        let mut bitboards = Vec::with_capacity(boards.len().min(CHUNK));
        let mut answers = vec![0; bitboards.capacity()];
        for chunk in boards.chunks(CHUNK) {
            bitboards.clear();
            bitboards.extend(chunk.iter().map_while(Board::bitboard));
            let answers = &mut answers[..bitboards.len()];
            (self.search)(&bitboards, query.limit, answers);
            counts.extend(answers.iter().map(|&tilts| Outcome::from((tilts > 0).then_some(tilts))));
            if let Some(too_large) = chunk.get(bitboards.len()) {
                return self.info().accepts(too_large, query);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(wish: &str, kernels: usize) -> Result<&'static str, String> {
        let chosen = choose(wish.as_ref(), KERNELS.iter().take(kernels));
        chosen.map(|kernel| kernel.name).map_err(|refusal| refusal.to_string())
    }

    #[test]
    fn the_wish_is_granted_or_refused() {
        assert_eq!(choice("", 3), Ok(KERNELS.last().unwrap().name));
        assert_eq!(choice("scalar", 3), Ok("simd-scalar"));
        assert!(choice("avx2", 1).unwrap_err().contains("cannot run"));
        assert!(choice("2", 3).unwrap_err().contains("must be"));
    }
}
