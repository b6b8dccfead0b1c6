//! Results as text.

/// A table whose first column aligns left, and the rest right.
pub fn table(header: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let header: Vec<&str> = header.iter().map(AsRef::as_ref).collect();
    let mut table =
        format!("| {} |\n|---|{}\n", header.join(" | "), "--:|".repeat(header.len() - 1));
    table.extend(rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))));
    table
}

/// Three digits, in the unit that suits.
pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", three_digits(seconds / size))
}

/// `slow / fast`, such as `12.5×`.
pub fn ratio(slow: f64, fast: f64) -> String {
    three_digits(slow / fast) + "×"
}

fn three_digits(number: f64) -> String {
    let decimals = usize::from(number < 99.95) + usize::from(number < 9.995);
    format!("{number:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_of_times_and_ratios() {
        let rows = [vec![time(2.5), ratio(1.0, 3.0)], vec![time(12.34e-6), ratio(456.7, 1.0)]];
        let expected = "| a | b |\n|---|--:|\n| 2.50 s | 0.33× |\n| 12.3 µs | 457× |\n";
        assert_eq!(table(&["a", "b"], rows), expected);
    }
}
