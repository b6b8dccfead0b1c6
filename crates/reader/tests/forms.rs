//! Forms that random dressing does not reach, and the boundaries between boards.

use marble_reader::{Cause, Reader, parse};

/// Checks the rows of each board in `text`, joined by `/`, with `error` for each error.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let rows = |board: String| board.lines().skip(1).collect::<Vec<_>>().join("/");
    let found: Vec<_> = Reader::new(text.as_bytes())
        .map(|board| board.map_or("error".to_owned(), |board| rows(board.to_string())))
        .collect();
    assert_eq!(found, expected, "{text}");
}

const A: &str = "#####/#RBO#/#####";
const B: &str = "#####/#OBR#/#####";

/// The same, for text that has `/` for its line ends.
#[track_caller]
fn check_lines(text: &str, expected: &[&str]) {
    check(&text.replace('/', "\n"), expected);
}

#[test]
fn literals_and_comments() {
    for text in [
        "{\"board\": \"3 5\\n#####\\n#RBO#\\n#####\\n\", \"tilts\": null}",
        "rows = [\"#####\", \"#RBO#\", \"#####\"];",
        "rows = ['#####',  # top\n '#RBO#', // marbles\n '#####']",
        "grid = [['#', '#', '#', '#', '#'],\n ['#','R','B','O','#'],\n ['#', '#', '#', '#', '#']]",
        "[#, #, #, #, #]\n[#, R, B, O, #]\n[#, #, #, #, #]",
        "text = \"\"\"3 5\n#####\n#RBO#\n#####\"\"\".split()",
        "/* 3 5\n#####\n#RBO#\n##### */",
        "/* #####\n   #RBO#\n   ##### */",
        "# 3 5\n#####\n#RBO#\n#####",
        "# 3 5\n# # # # #\n# R B O #\n# # # # #",
        "# 3 5\n# # # # # #\n# # R B O #\n# # # # # #",
        "# #####\n# #RBO#\n# #####\n# LDRDL",
        "3 5\n# ####\n# RBO#\n# ####",
        "3 5\nboard = [\n“#####”,\n“#RBO#”,\n“#####”]",
        "# \"#####\"\n# \"#RBO#\"\n# \"#####\"",
        "{\"#####\".toCharArray(),\n \"#RBO#\".toCharArray(),\n \"#####\".toCharArray()}",
        "vec![\"#####\".to_string(), \"#RBO#\".chars().collect(), \"#####\".to_string()]",
        r#"rows = "3 5\n#####\n#RBO#\n#####".split("\n")"#,
        "rows = `#####\n#RBO#\n#####`.split('\\n').map(row => [...row]);",
        "let text = r#\"#####\n#RBO#\n#####\"#;",
        "let text = r#\"3 5\n#####\n#RBO#\n#####\"#.trim();",
        "[r#\"#####\"#, r#\"#RBO#\"#, r#\"#####\"#]",
        "//! 3 5\n//! #####\n//!\n//! #RBO#\n//! #####",
        "// 3x5\n3 5\n#####\n#RBO#\n#####",
        "{\"red\": \"1, 1\",\n \"rows\": [\"#####\", \"#RBO#\", \"#####\"], \"size\": \"3x5\"}",
        "'#####', // 3 5\n/* 4, 5 */ '#RBO#',\n'#####'",
    ] {
        check(text, &[A]);
    }
}

#[test]
fn titles_are_skipped_on_either_side() {
    let titles = "### 1|### B|## Input|#### 예제 ####|### (2)|# 1|1)|[7]|#1 5|#bfs #boj|# ...|0|R|\
        #include <queue>|cells are '.', '#', 'O', 'R' or 'B'|(3, 4)|N M|*****|use ### for titles";
    for title in titles.split('|') {
        check_lines(&format!("{title}/{A}/{title}/3 5/{B}/{title}"), &[A, B]);
    }
}

#[test]
fn lines_of_cells_may_be_titles() {
    for title in ["RDR/.../Bob", "R/B/O", "Rob", "-1/10/RD", ".../...", "R/Robot", "red: (3, 4)"] {
        check_lines(&format!("{title}/{A}/{title}/{B}/{title}"), &[A, B]);
    }
}

#[test]
fn a_header_that_shares_its_line_is_heeded() {
    for form in [
        "[\"SIZE\",\n \"#####\",\n \"#RBO#\",\n \"#####\"]",
        "rows = ['SIZE', '#####', '#RBO#', '#####']",
        "Input: SIZE\n#####\n#RBO#\n#####",
        "SIZE // size\n#####\n#RBO#\n#####",
    ] {
        check(&form.replace("SIZE", "3 5"), &[A]);
        check(&form.replace("SIZE", "4 5"), &["error"]);
    }
    check("['3 6', '#####', '#RBO#', '#####']", &["error"]);
    check_lines(&format!("Last: 4 5/Next/{A}"), &[A]);
}

#[test]
fn parts_of_two_boards_never_make_one() {
    let (first, second) = ("#####/#R.B#/#####", "#####/#.O.#/#####");
    check_lines(&format!("Case 1/{first}/Case 2/{second}/Case 3/{A}"), &["error", "error", A]);
    check_lines(&format!("{first}//{second}"), &["error", "error"]);
    check_lines(&format!("6 5/{first}//{second}"), &[&format!("{first}/{second}")]);
}

#[test]
fn a_number_counts_the_boards_only_on_the_first_line() {
    check_lines(&format!("/2/{A}/3/{B}/1"), &[A, B]);
    check_lines(&format!("answer/3/{A}"), &[A]);
    check_lines(&format!("3 5/{A}/3"), &[A]);
    check_lines(&format!("3/{A}"), &[A, "error"]);
    check_lines(&format!("1/{A}/{B}"), &[A, B, "error"]);
    check_lines(&format!("2/3 5/#####/#RB.#/#####/3 5/{B}"), &["error", B]);
    check_lines(&format!("# 1/3 5/{A}/# 2/3 5/{B}/"), &[A, B]);
    check_lines("# 2/# #####/# #RBO#/# #####", &[A, "error"]);
}

#[test]
fn rows_of_wall_do_not_end_a_board() {
    for board in [
        "#####/#RBO#/#####/#...#/#####",
        "#####/#RBO#/#####/#####/#...#/#####",
        "#####/#####/#R..#/#####/#####/#.BO#/#####/#####",
    ] {
        check_lines(board, &[board]);
        check_lines(&board.replace('/', "//"), &[board]);
        check_lines(&format!("{board}//{board}"), &[board, board]);
    }
}

#[test]
fn boards_with_no_headers_may_touch() {
    check_lines(&format!("{A}/{B}/{A}"), &[A, B, A]);
    check_lines(&format!("{A}/###/#R#/#B#/#O#/###/{B}"), &[A, "###/#R#/#B#/#O#/###", B]);
}

#[test]
fn a_damaged_board_with_no_header_is_one_error() {
    for damaged in [
        "##X##/#RBO#/#####",
        "##X##/#####/#RBO#/#####",
        "#####/#RBO#/##X##",
        "#####/#RBO#/##.##",
        "####/#RBO#/#####",
        "#####/#RB.#/#####",
        "#####/#.R.#/#####",
        "#####/#...#/#####",
        "#####/#RBO#/#.R.#/#####",
        "#####/#RBO#/#___#/#####",
        "#####/#RBO#/...../#####",
        "#####/#RBO#/#####/##.?#/#####",
        "# # # # #/# R B O #/# # # # #/# . ? . #/# # # # #",
        "#####/#RB.#/note/#.O.#/#####",
        "#####/#RBO#",
        "#RBO#/#####",
        "＃＃＃＃＃/＃ROB＃/＃＃＃＃＃",
        "XXXXX/X..BX/X.X.X/XRO.X/XXXXX",
        "..B/.#./RO.",
    ] {
        check_lines(&format!("{A}//{damaged}//{B}"), &[A, "error", B]);
    }
    check_lines(&format!("{A}/#####/#R.O#/#####/{B}"), &[A, "error", B]);
    check_lines(&format!("{A}/#####/#R..#"), &[A, "error"]);
    check("['#####', '#RBO#', '?????', '#####']", &["error"]);
    check("1. #####\n2. #RBO#\n3. #####", &["error"]);
    check("# #####\n# .RBO#\n# #####", &["error"]);
}

#[test]
fn a_damaged_board_with_a_header_is_one_error() {
    for damaged in [
        "3 5",
        "3 5/#####/#RBO#",
        "3 5/#RBO#/#####",
        "4 5/#####/#RBO#/#####",
        "3 5/#####/#RB.#/#.O.#/#####",
        "3 5/XXXXX/#RBO#/#####",
        "3 5/XXXXX/XRBOX/XXXXX",
        "3 5/1 1 1 1 1/1 2 3 4 1/1 1 1 1 1",
        "5 3/#####/#RBO#/#####",
        "3 5/###/#R#/#B#/#O#/###",
        "2 5/#####/#RBO#/#####",
        "0 0",
    ] {
        check_lines(&format!("3 5/{A}/{damaged}/3 5/{B}"), &[A, "error", B]);
    }
}

#[test]
fn parse_drops_nothing() {
    let after = |rest: &str| parse(format!("3 5/{A}/{rest}").replace('/', "\n"));
    assert!(after("ans: -1").is_ok());
    assert!(matches!(after(B).unwrap_err().cause(), Cause::SecondBoard));
    assert!(matches!(after(&format!("3 5/{B}/")).unwrap_err().cause(), Cause::SecondBoard));
    assert!(matches!(after("#####/#R..#").unwrap_err().cause(), Cause::CutOff { .. }));
}

#[test]
fn a_zero_is_noted_where_it_first_is_a_hole() {
    let mut reader = Reader::new(&b"10 points\n#####\n#RB0#\n#####\n#####\n#0RB#\n#####"[..]);
    assert_eq!(reader.by_ref().flatten().count(), 2);
    assert_eq!(reader.zero_for_hole().unwrap().to_string(), "line 3, column 4");
}
