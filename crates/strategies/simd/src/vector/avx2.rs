//! The search in 32-byte vectors.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use marble_core::{Bitboard, Outcome};

use super::bytes::{Bytes, operators};
use crate::Kernel;
use crate::task::{Task, Win};

pub(crate) const KERNEL: Kernel =
    Kernel { name: "simd-avx2", is_available, count: search, solve: search };

fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
}

/// As [`super::search`]. Panics unless [`is_available`].
fn search<W: Win>(boards: &[Bitboard], task: Task, outcomes: &mut Vec<Outcome<W>>) {
    #[target_feature(enable = "avx2")]
    fn entry<W: Win>(boards: &[Bitboard], task: Task, outcomes: &mut Vec<Outcome<W>>) {
        super::search::<Avx2, W>(boards, task, outcomes);
    }
    assert!(is_available());
    // SAFETY: the processor has the instructions.
    unsafe { entry(boards, task, outcomes) }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

operators!(Avx2: Add add _mm256_add_epi8, Sub sub _mm256_sub_epi8,
    BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

#[allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each needs only AVX2, and this private type is used only after `search` has found it"
)]
impl Bytes for Avx2 {
    const DEPTH: u32 = 4;

    #[inline(always)]
    fn numbers() -> Self {
        Self::block(std::array::from_fn(|n| n as u8))
    }

    #[inline(always)]
    fn words(even: u64, odd: u64) -> Self {
        Self(unsafe { _mm256_setr_epi64x(even as i64, even as i64, odd as i64, odd as i64) })
    }

    #[inline(always)]
    fn block(bytes: [u8; 16]) -> Self {
        Self(unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast())) })
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(unsafe { _mm256_set1_epi8(byte as i8) })
    }

    #[inline(always)]
    fn swap_blocks(self) -> Self {
        Self(unsafe { _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0) })
    }

    #[inline(always)]
    fn lookup(self, indices: Self) -> Self {
        Self(unsafe { _mm256_shuffle_epi8(self.0, indices.0) })
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        Self(unsafe { _mm256_srli_epi16::<4>(self.0) }) & Self::splat(15)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpgt_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_epu8(self.0, other.0) })
    }

    #[inline(always)]
    fn max_of_blocks(self) -> [u8; 32] {
        unsafe { std::mem::transmute(self.0) }
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        unsafe { _mm256_testz_si256(self.0, other.0) == 0 }
    }
}

#[cfg(test)]
mod tests {
    use marble_core::Board;

    use super::*;
    use crate::vector::Group;

    /// Whether a higher limit might still win `board`.
    fn is_open(board: &str, limit: u32, check_reach: bool) -> bool {
        let mut group = Group::<Avx2, u32>::new();
        group.search(&[board.parse::<Board>().unwrap().bitboard().unwrap()], limit, check_reach);
        group.open_boards().count() == 1
    }

    #[test]
    fn a_lost_game_ends_early() {
        if !is_available() {
            return eprintln!("skipped: this processor has no AVX2");
        }
        let corridor = "5 5\n#####\n#R.B#\n#####\n#O..#\n#####\n";
        assert!(is_open(corridor, 3, false) && !is_open(corridor, 4, false), "its states repeat");

        let floor = "#........#\n".repeat(3);
        let hall = format!("10 10\n##########\n#R.B.....#\n{floor}#...O....#\n{floor}##########\n");
        assert!(is_open(&hall, 5, false) && is_open(&hall, 4, true));
        assert!(!is_open(&hall, 5, true), "red never stops in line with the hole");
    }
}
