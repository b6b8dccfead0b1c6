//! The cause and the place that each kind of damage is given.

use marble_reader::Reader;

/// Checks the verdicts on `text`, which has `/` for its line ends. An error is written as its line,
/// its column and the start of its cause.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let text = text.replace('/', "\n");
    let describe = |error: marble_reader::Error| match error.place() {
        Some(place) => format!("{}:{} {:?}", place.line(), place.column(), error.cause()),
        None => format!("{:?}", error.cause()),
    };
    let found: Vec<_> =
        Reader::new(text.as_bytes()).map(|it| it.map_or_else(describe, |_| "ok".into())).collect();
    let agree = found.iter().zip(expected).all(|(found, expected)| found.starts_with(expected));
    assert!(agree && found.len() == expected.len(), "{found:?} for\n{text}");
}

#[test]
fn a_bottom_wall_has_one_gap_at_most_and_no_piece() {
    check("#####/#RBO#/##.##", &["3:3 Gap"]);
    check("#####/#RBO#/#..##", &["3:6 CutOff"]);
    check("###/#R#/#B#/#O#", &["4:4 CutOff"]);
    check("#RB#/#.O#/####", &["1:2 Gap"]);
}

#[test]
fn a_comment_mark_is_not_counted_as_a_cell() {
    check("#####/#RO#/#####", &["2:5 UnequalRows { found: 4, expected: 5 }"]);
    check("# #####/# #.RBO#/# #####", &["2:8 UnequalRows { found: 6, expected: 5 }"]);
    check("3 5/# #####/# #RBO#/# #####", &["ok"]);
    check("3 5/# ######/# #R.BO#/# ######", &["1:1 WrongWidth { said: 5, found: 6 }"]);
    check("5 3/# #####/# #RBO#/# #####/######", &["1:1 SwappedHeader"]);
}

#[test]
fn rows_are_extra_only_below_a_board_that_its_header_ended() {
    check("3 5/#####/#RBO#/#####/#...#", &["ok", "5:1 ExtraRows"]);
    check("3 5/#####/#RBO#/#####/6 5", &["ok", "5:1 CutOff"]);
    check("####/#RB#/#.O#/####//###", &["ok", "6:4 CutOff"]);
}

#[test]
fn a_damaged_row_is_told_from_text() {
    check("##### top/#.?.#", &["2:3 UnknownCharacter('?')"]);
    check("#-#-#-#", &["1:2 UnknownCharacter('-')"]);
    check("- # # # # #", &["1:1 UnknownCharacter('-')"]);
    check("3 5 ##### #RBO# #####", &["1:1 UnknownCharacter('3')"]);
    check("###/#R#/#B#/#O#/.ab(/###", &["5:2 UnknownCharacter('a')"]);
    check("######/#.R(.#/#.BO.#/######", &["2:4 UnknownCharacter('(')"]);
    check("RB#", &["1:1 UnknownForm"]);
    check("##ab/#####/#RBO#/#####", &["ok"]);
}

#[test]
fn damage_stays_with_its_own_board() {
    check("#####/#OBR#/######/#R.BO#/######", &["2:6 CutOff", "ok"]);
    check("#R..#/#####/#.BO#/#####/#RBO#/#####", &["1:2 Gap", "6:6 CutOff"]);
    check("#####/#RBO#/#OBR#", &["2:6 CutOff", "3:6 CutOff"]);
    check("#####/#R..#/note/#.BO#/#####/note/#.R.#/#####", &["2:6 CutOff", "8:6 CutOff"]);
    check("####/#RB#/#..#/####//###", &["1:1 Missing(Hole)"]);
    check("#####/#RBO#/#####//#.R.#/######/#R.BO#/######", &["ok", "5:6 UnequalRows"]);
    check("###/#R#/#B?/#O#/###/note/R..B", &["3:3 UnknownCharacter('?')", "7:1 UnknownForm"]);
}

#[test]
fn input_with_no_board_points_at_its_first_text() {
    check("/[/```", &["NoBoard"]);
    check("/=====/title", &["2:1 NoBoard"]);
}
