//! Forms that the random forms do not reach, and the boundaries between boards.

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
        r#"text = "3 5\n#,#,#,#,#\n#,R,B,O,#\n#,#,#,#,#""#,
        r##"text = "#;#;#;#;#\n#;R;B;O;#\n#;#;#;#;#\n""##,
        "Input: 3 4\n#####\n#RBO#\n#####",
        "'#####', // 3 5\n/* 4, 5 */ '#RBO#',\n'#####'",
    ] {
        check(text, &[A]);
    }
}

/// The text between two clean boards, with headers and without, gives `expected`.
#[track_caller]
fn check_between(text: &str, expected: &[&str]) {
    for header in ["", "3 5\n"] {
        let clean = format!("{header}{}\n", A.replace('/', "\n"));
        check(&format!("{clean}\n{text}\n\n{clean}"), &[&[A], expected, &[A]].concat());
    }
}

/// Board `B` with `gap` between its cells and `form` around each row, in which `N` is its number.
fn table(form: &str, gap: &str) -> String {
    let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
    let row = |(n, row): (usize, _)| form.replace('N', &n.to_string()).replace("ROW", &cells(row));
    B.split('/').enumerate().map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn tables_are_read() {
    for text in [
        table("ROW", ","),
        table("ROW;;", ";"),
        table("N,ROW", ""),
        table("N, ROW", ""),
        table("row,ROW", ","),
        table("ROW,note", ","),
        table("\"N\",\"ROW\"", "\",\""),
        table("ROW \\\\", " & "),
        table("| ROW |\n+---+---+", " | "),
        table("|ROW|", "|").replacen('\n', "\n|-|-|:-:|-|-|\n", 1),
        format!("3,5,,,\n,,,,\n{}", table("ROW", ",")),
        format!("3;5;;;\n{}", table("ROW", ";")),
        format!(",0,1,2,3,4\n{}", table("N,ROW", ",")),
        format!("row;A;B;C;D;E\n{}", table("1N;ROW", ";")),
        format!("\t0\t1\t2\t3\t4\n{}", table("N\tROW", "\t")),
        format!("| # | 1 | 2 | 3 | 4 | 5 |\n|--|--|\n{}", table("| N | ROW |", " | ")),
        format!("{{\n \"grid\": [\n{}\n ]\n}}", table("  [\"ROW\"],", "\", \"")),
        format!("{{\n \"rows\": [\n{}\n ]\n}}", table("  \"ROW\",", "")),
    ] {
        check_between(&text, &[B]);
        check_between(&text.replace('R', "?"), &["error"]);
    }
    check(&format!("4;5;;;\n{}", table("ROW", ";")), &["error"]);
}

#[test]
fn any_row_may_have_a_comment_beside_it() {
    for comment in ["// top", "# top", "<- top", "top", "(row 1)", "-- 위"] {
        for header in ["", "3 5\n"] {
            check_between(&format!("{header}##### {comment}\n#OBR#\n#####"), &[B]);
            check_between(&format!("{header}{}", table(&format!("ROW {comment}"), "")), &[B]);
        }
    }
    check_between("##### // top\n#OB# // short\n##### // bottom", &["error"]);
}

#[test]
fn prose_may_quote_one_row() {
    for prose in [
        "#RBO# tilted right drops both",
        "In `#.R.#`, red is free.",
        "The top is \"#####\" here.",
        "Mind the row #O..RB# below",
        "Put ## or ## above\nthe row #O..RB# here\nand ## or ## or ## below",
    ] {
        check_between(prose, &[]);
    }
    check_between("#RBO#", &["error"]);
}

#[test]
fn line_numbers_are_refused_by_that_name() {
    for form in ["N: ROW", "N ROW", "  N\tROW", "N. ROW", "N) ROW", "1N | ROW"] {
        let text = table(form, "");
        assert!(matches!(parse(&text).unwrap_err().cause(), Cause::LineNumbers), "{text}");
        check_between(&text, &["error"]);
    }
}

#[test]
fn a_board_that_cannot_be_read_is_never_skipped() {
    for text in [
        table("<tr><td>ROW</td></tr>", "</td><td>"),
        table("<tr>\n<td>ROW</td>\n</tr>", "</td>\n<td>"),
        table("- - 'ROW'", "'\n  - '"),
        table("line N is ROW here", ""),
        table("[\n  \"ROW\"\n],", "\",\n  \""),
        table("[\n  \"ROW\"\n],", "\",\n  \"").to_lowercase(),
        table("ROW", "\n"),
        table("ROW", "-"),
        "####R##B##O####".chars().flat_map(|cell| [cell, '\n']).collect(),
        table("N │ ROW", " │ "),
        table("{\"id\": N,\n \"row\": \"ROW\"},", "") + "\nend",
        format!("the board is {B}"),
        "******\n**.O.*\n*R.B**\n******".to_owned(),
        "+----+\n|.R.O|\n|B||.|\n+----+".to_owned(),
        "X,X,X,X,X\nX,O,B,R,X\nX,X,X,X,X".to_owned(),
    ] {
        check_between(&text, &["error"]);
    }
}

#[test]
fn a_board_with_other_walls_or_none_is_never_skipped() {
    for text in [
        "R..B.O",
        "RBO",
        "R...B/.....",
        "R-.-B-O",
        "XXXXX/XR.OX/XXXXX",
        "XXXXX/XR..XX/X.OBX/XXXX",
        "@@@@@/@R.R@/@.O.@/@@@@@",
        "1 1 1 1 1/1 2 3 4 1/1 1 1 1 1",
        "⬛⬛⬛⬛⬛/⬛🔴🔵⚫⬛/⬛⬛⬛⬛⬛",
    ] {
        check_between(&text.replace('/', "\n"), &["error"]);
    }
    check_between("XXXXX\nX..BX\nXRO.X\nXXXXX\n\nXXXXX\nXORBX\nXXXXX", &["error", "error"]);
    for title in [
        "R, B, O",
        "| R | B | O |",
        "~~~~~\n~~1~~\n~~~~~",
        "B = (1, 2)\nRob",
        "R B O\nBob",
        "R, B, O\nRDD",
    ] {
        check_between(title, &[]);
    }
}

#[test]
fn text_that_is_not_utf8_is_told_from_a_board() {
    let read = |text: &str| {
        let text = format!("{text}/{A}/{text}/{B}").replace('/', "\n");
        Reader::new(&*encoding_rs::EUC_KR.encode(&text).0).map(|it| it.is_ok()).collect::<Vec<_>>()
    };
    for title in [
        "예제 3",
        "예제/3",
        "가로 7 세로 9",
        "## 입력//## 출력",
        "#### 예제 ####",
        "R: 빨강/B: 파랑/O: 구멍",
        "빨간 구슬 R을 구멍 O에 넣는다./파란 구슬 B는 안 된다.",
    ] {
        assert_eq!(read(title), [true, true], "{title}");
    }
    assert_eq!(read("■■■■■/■R..■/■O■B■/■■■■■/"), [false, true, false, true]);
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
fn a_header_that_shares_its_line_is_used() {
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
    check(r#"text = "3 6\n#####\n#RBO#\n#####""#, &["error"]);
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
    check_lines("# 1/#,#,#,#,#/#,R,B,O,#/#,#,#,#,#/# 2/#####/#OBR#/#####", &[A, B]);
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
