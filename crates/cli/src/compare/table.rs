//! The comparison for people: each cost in a few digits, with its ratio beside it.

use marble_core::{Outcome, Problem};

use super::row::{COSTS, Cost, Row, Unit};
use crate::output;

pub(super) fn of(rows: &[Row], boards: usize, problem: Problem) -> String {
    let mut header = vec!["strategy", if boards == 1 { "answer" } else { "solved" }];
    header.extend(COSTS.iter().map(|cost| cost.heading).chain(["spread"]));
    let lines = rows.iter().map(|row| {
        let costs = COSTS.iter().map(|cost| cell(cost, row, rows));
        [row.name().to_owned(), result(row, problem)].into_iter().chain(costs).chain([spread(row)])
    });
    output::table(&header, 1, lines)
}

/// What the judge expects on its first line.
pub(super) fn answer(outcome: &Outcome<u32>, problem: Problem) -> String {
    match (outcome, problem) {
        (Outcome::GaveUp(_), _) => "gave up".to_owned(),
        (Outcome::Solved(_), Problem::Decide) => "1".to_owned(),
        (Outcome::Solved(tilts), _) => tilts.to_string(),
        (Outcome::NoSolution, _) => problem.answer(None).trim_end().to_owned(),
    }
}

fn result(row: &Row, problem: Problem) -> String {
    match row.finished().map(|finished| finished.answers.as_slice()) {
        Some([only]) => answer(only, problem),
        Some(answers) => answers.iter().filter_map(Outcome::solved).count().to_string(),
        None if row.result.is_err() => "refused".to_owned(),
        None => "gave up".to_owned(),
    }
}

fn cell(cost: &Cost, row: &Row, rows: &[Row]) -> String {
    let ratio = |row| cost.ratio(row, rows).map_or(String::new(), times);
    let width = rows.iter().map(|row| ratio(row).chars().count()).max().unwrap_or(0);
    let amount = cost.of(row).map_or("-".to_owned(), |spent| amount(spent, cost.unit));
    if width == 0 { amount } else { format!("{amount} {:<width$}", ratio(row)) }
}

fn spread(row: &Row) -> String {
    let time = row.measured().map(|measured| measured.time);
    let share = time.and_then(|time| Some(time.spread?.div_duration_f64(time.median)));
    share.map_or("-".to_owned(), |share| format!("±{:.0}%", share * 100.0))
}

fn times(ratio: f64) -> String {
    match ratio {
        ..9.95 => format!("×{ratio:.1}"),
        _ => format!("×{}", amount(ratio.round() as u64, Unit::Count)),
    }
}

fn amount(amount: u64, unit: Unit) -> String {
    let (exact_below, step, names) = match unit {
        Unit::Count | Unit::Repeats => (100_000, 1000.0, ["", "k", "M", "G"]),
        Unit::Bytes => (1000, 1024.0, [" B", " KiB", " MiB", " GiB"]),
        Unit::Nanos => (1000, 1000.0, [" ns", " µs", " ms", " s"]),
    };
    if amount < exact_below {
        return format!("{amount}{}", names[0]);
    }
    let (mut amount, mut power) = (amount as f64, 0);
    while amount >= 999.5 && power + 1 < names.len() {
        (amount, power) = (amount / step, power + 1);
    }
    let decimals = usize::from(amount < 9.95);
    format!("{amount:.decimals$}{}", names[power])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_change_unit_before_they_grow_wide() {
        let counts = [0, 99_999, 100_000, 999_999, 20_000_000].map(|n| amount(n, Unit::Count));
        assert_eq!(counts, ["0", "99999", "100k", "1.0M", "20M"]);
        let bytes = [999, 1000, 10_240, 3 << 30].map(|n| amount(n, Unit::Bytes));
        assert_eq!(bytes, ["999 B", "1.0 KiB", "10 KiB", "3.0 GiB"]);
        let nanos = [1500, 999_600, 4_000_000_000_000].map(|n| amount(n, Unit::Nanos));
        assert_eq!(nanos, ["1.5 µs", "1.0 ms", "4000 s"]);
        assert_eq!([1.0, 9.96, 1234.0, 612e3].map(times), ["×1.0", "×10", "×1234", "×612k"]);
    }
}
