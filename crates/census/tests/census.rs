//! The census against the oracle, and shards against the whole.

use std::collections::BTreeMap;

use marble_census::{Census, Merge, Shard, Survey};
use marble_core::{Board, Limit};
use marble_harness::oracle;

fn shards(size: &str, of: u32) -> Vec<Census> {
    let take = |shard| Survey::new(size.parse().unwrap(), shard).unwrap().run(|| ());
    (1..=of).map(|number| take(Shard::new(number, of).unwrap())).collect()
}

fn whole(size: &str) -> Census {
    shards(size, 1).remove(0)
}

fn tilts(board: &Board) -> Option<u32> {
    oracle::solve(board, Limit::None).map(|path| path.tilts())
}

/// Merges saved shards.
fn merge(text: &str) -> Result<Census, marble_census::Error> {
    let mut merge = Merge::default();
    Census::read(text.as_bytes())?.into_iter().try_for_each(|shard| merge.add(shard))?;
    merge.finish()
}

#[test]
fn small_sizes_agree_with_the_oracle_on_every_board() {
    for size in ["3x5", "5x3", "3x10", "9x3", "4x4", "4x5", "6x4", "4x7", "5x5"] {
        let census = whole(size);
        let (mut histogram, mut unsolvable) = (BTreeMap::new(), 0);
        for board in marble_generate::every(census.size()).unwrap() {
            *tilts(&board).map_or(&mut unsolvable, |n| histogram.entry(n).or_default()) += 1;
        }
        assert_eq!((census.histogram(), census.unsolvable()), (&histogram, unsolvable), "{size}");
    }
}

#[test]
fn a_larger_size_agrees_with_an_independent_count() {
    let census = whole("5x6");
    let counts = [212_992, 107_256, 37_912, 20_796, 6816, 4022, 1298, 604, 128, 48];
    assert_eq!((census.histogram(), census.unsolvable()), (&(1..).zip(counts).collect(), 283_968));
}

#[test]
fn a_size_and_its_transpose_have_the_same_counts_and_true_examples() {
    for pair in [["5x6", "6x5"], ["4x8", "8x4"], ["3x13", "13x3"]] {
        let [wide, tall] = pair.map(whole);
        assert_eq!(wide.histogram(), tall.histogram());
        for census in [wide, tall] {
            assert_eq!(Some(census.boards()), marble_generate::count(census.size()));
            assert_eq!(tilts(census.example().unwrap()), census.hardest());
        }
    }
}

#[test]
fn shards_add_up_to_the_whole_in_any_order() {
    for (size, of) in [("3x5", 9), ("5x5", 2), ("4x6", 150), ("5x6", 7), ("6x6", 5)] {
        let saved: String = shards(size, of).iter().rev().map(Census::to_json).collect();
        assert_eq!(merge(&saved).unwrap(), whole(size), "{size} in {of}");
    }
}

#[test]
fn shards_are_even() {
    for (size, of) in [("5x5", 4), ("5x6", 3), ("5x6", 4)] {
        let boards: Vec<u64> = shards(size, of).iter().map(Census::boards).collect();
        let (least, most) = (boards.iter().min().unwrap(), boards.iter().max().unwrap());
        assert!(most * 100 <= least * 120, "{size}: {boards:?}");
    }
}

/// Shards that an earlier release saved must still fit those made today.
#[test]
fn version_1_keeps_its_form_and_its_shares() {
    let saved = include_str!("version-1.json");
    assert_eq!(Census::read(saved.as_bytes()).unwrap(), shards("5x6", 3));
    assert_eq!(merge(saved).unwrap(), whole("5x6"));
}

#[test]
fn a_shard_cut_short_anywhere_is_refused() {
    let saved = whole("5x5").to_json();
    for end in 0..saved.len() {
        assert!(merge(&saved[..end]).unwrap_err().to_string().contains("cut short"), "{end}");
    }
}

#[test]
fn shards_that_do_not_make_a_whole_are_refused() {
    let saved = |size, of| shards(size, of).iter().map(Census::to_json).collect::<Vec<_>>();
    let [a, b, c] = &saved("5x5", 3)[..] else { unreachable!() };
    let edited = |from, to| format!("{a}{b}{}", c.replacen(from, to, 1));
    for (text, why) in [
        (format!("{a}{c}"), "shard 2/3 is missing"),
        (b.clone(), "shard 1/3 is missing, and 1 more"),
        (format!("{a}{b}{c}{b}"), "shard 2/3 is repeated"),
        (format!("{a}{b}{}", saved("5x6", 3)[2]), "another size: 5x6"),
        (format!("{a}{}", saved("5x5", 2)[1]), "2/2 is of another split"),
        (format!("{a}{b}{}", a.replace("1/3", "3/3")), "the size has 32256"),
        (edited("\"version\":1", "\"version\":2"), "version 2"),
        (edited("marble-census", "other"), "not a census shard"),
        (edited("3/3", "4/3"), "in its `shard`"),
        (edited("\"boards\"", "\"all\""), "missing field `boards`"),
        (edited("\"1\":", "\"1\":1"), "do not add up"),
        (edited("\"hardest\":", "\"hardest\":1"), "does not run from 1"),
        (edited("5x5", "5x6"), "`example` is not of its `size`"),
        (edited("5x5", "10x10"), "too many boards"),
        ("[]".into(), "not a census shard"),
    ] {
        let error = merge(&text).unwrap_err().to_string();
        assert!(error.contains(why), "{why}: {error}");
    }
}
