//! Every small slip that could be made in a C program.

use itertools::Itertools;
use regex_lite::Regex;

const TOKEN: &str = r#"//.*|#.*|"[^"]*"|'.'|\w+|->|<<|>>|&&|\|\||\+\+|--|[-+<>=!|]=|\S"#;

/// A token may be mistaken for any other of its group.
const GROUPS: &[&[&str]] = &[
    &["<", "<=", ">"],
    &[">", ">="],
    &["==", "!="],
    &["+", "-"],
    &["++", "--"],
    &["+=", "-=", "="],
    &["&&", "||"],
    &["/", "%"],
    &["<<", ">>"],
    &["break", "continue"],
    &["1ULL", "1"],
];

/// So may these parts of names.
const PARTS: [[&str; 2]; 2] = [["red", "blue"], ["row", "col"]];

/// The line of each slip, counted from 1, and the source with the slip in it. Some do not compile.
pub(crate) fn mutants(source: &str) -> Vec<(usize, String)> {
    let token = Regex::new(TOKEN).expect("the pattern is well formed");
    let statement = Regex::new(r"(?m)^ +[^\n]*;$").expect("the pattern is well formed");
    let slips = token
        .find_iter(source)
        .flat_map(|token| slips(token.as_str()).into_iter().map(move |slip| (token.range(), slip)));
    let omissions = statement.find_iter(source).map(|line| (line.range(), String::new()));
    let apply = |(range, slip): (std::ops::Range<usize>, String)| {
        let (before, after) = (&source[..range.start], &source[range.end..]);
        (before.split('\n').count(), format!("{before} {slip} {after}"))
    };
    slips.chain(omissions).map(apply).collect()
}

fn slips(token: &str) -> Vec<String> {
    let mut slips = match token {
        "!" => vec![String::new()],
        "*" => vec!["+".to_owned()],
        "=" => return Vec::new(),
        _ => Vec::new(),
    };
    let groups = GROUPS.iter().filter(|group| group.contains(&token) && token != "1");
    slips.extend(groups.flat_map(|group| group.iter().map(|&other| other.to_owned())));
    if let Ok(number) = token.parse::<u32>() {
        // Large numbers are the sizes of arrays and the factors of keys.
        let smaller = [2, 4, 8].map(|divisor| number / divisor).into_iter().filter(|&n| n >= 4);
        let near = [number + 1].into_iter().chain(number.checked_sub(1));
        slips.extend(near.chain(smaller).map(|number| number.to_string()));
    } else if token.starts_with(char::is_alphabetic) {
        slips.extend(PARTS.iter().flat_map(|[a, b]| [token.replace(a, b), token.replace(b, a)]));
    }
    slips.into_iter().filter(|slip| slip != token).unique().collect()
}
