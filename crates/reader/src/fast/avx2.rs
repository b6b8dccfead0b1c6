//! Comparing 32 cells at a time, on x86 processors that can.

#![allow(unsafe_code, reason = "calling code built for a feature that is found at run time")]

use std::arch::x86_64::{
    _mm256_cmpeq_epi8, _mm256_movemask_epi8, _mm256_set1_epi8, _mm256_setr_epi64x,
};

use marble_core::Board;

use super::Grid;

/// As [`super::read`], unless the processor lacks AVX2.
pub(super) fn read(padded: &[u8], boards: &mut Vec<Board>, full: usize) -> Option<(usize, u64)> {
    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2");
    // SAFETY: the processor has every feature that `read_wide` is compiled for.
    supported.then(|| unsafe { read_wide(padded, boards, full) })
}

/// The whole loop is inlined here, so the template's check gets the wide vectors too.
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn read_wide(padded: &[u8], boards: &mut Vec<Board>, full: usize) -> (usize, u64) {
    super::read_with(|grid| (equal(grid, b'#'), equal(grid, b'.')), padded, boards, full)
}

#[inline]
#[target_feature(enable = "avx2")]
fn equal(grid: Grid, symbol: u8) -> u64 {
    let half = |first: usize| {
        let row = |i: usize| grid[first + i].cast_signed();
        let cells = _mm256_setr_epi64x(row(0), row(1), row(2), row(3));
        let matches = _mm256_cmpeq_epi8(cells, _mm256_set1_epi8(symbol.cast_signed()));
        u64::from(_mm256_movemask_epi8(matches).cast_unsigned())
    };
    half(0) | half(4) << 32
}
