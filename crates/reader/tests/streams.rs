//! When boards are given, how much is read, and the limits.

use std::io::{self, Read};

use marble_core::{Board, Size};
use marble_reader::{Cause, MAX_LINE, Reader, parse, read_text};

const BOARD: &str = "3 5\n#####\n#RBO#\n#####\n";

/// Input that must not be waited for.
struct NeverRead;

impl Read for NeverRead {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("read too far")
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

fn large(rows: usize, cols: usize) -> Board {
    marble_generate::random(Size::new(rows, cols).unwrap(), 20, 1).unwrap().next().unwrap()
}

fn bare(board: &Board) -> String {
    board.to_string().split_once('\n').unwrap().1.to_owned()
}

#[test]
fn a_board_with_a_header_is_judged_as_its_last_row_arrives() {
    let valid = [BOARD, "3 5\r#####\r#RBO#\r#####\r", "3 5\r\n#####\r\n#RBO#\r\n#####\r"];
    let damaged =
        ["3 5\n#####\n#RB#\n#####\n", "3 5\n#####\n#RB.#\n#####\n", "3 5\n#####\n#RBO#\n##.##\n"];
    for text in valid.into_iter().chain(damaged).chain(["5 3\n#####\n#RBO#\n#####\n"]) {
        let mut boards = Vec::new();
        let result = Reader::new(text.as_bytes().chain(NeverRead)).read_batch(&mut boards, 9);
        assert_eq!(
            (result.is_ok(), boards.len() == 1),
            (valid.contains(&text), valid.contains(&text))
        );
    }
}

#[test]
fn lines_are_counted_across_reads_and_paths() {
    for end in ["\n", "\r\n", "\r"] {
        let text =
            (format!("{BOARD}\n{BOARD}ans: 1\n").repeat(3000) + "3 5\n##?##").replace('\n', end);
        let verdicts: Vec<_> = Reader::new(text.as_bytes()).collect();
        assert_eq!(verdicts.len(), 6001);
        assert_eq!(verdicts[6000].as_ref().unwrap_err().place().unwrap().line(), 30_002);
    }
}

#[test]
fn a_batch_is_bounded_in_boards_and_in_cells() {
    let first_batch = |text: String, most| {
        let mut boards = Vec::new();
        assert!(Reader::new(text.as_bytes()).read_batch(&mut boards, most).unwrap());
        boards.len()
    };
    assert_eq!(first_batch(BOARD.repeat(9), 4), 4);
    assert_eq!(first_batch(large(300, 300).to_string().repeat(3), 9), 1);
}

#[test]
fn a_batch_counts_only_the_boards_that_it_adds() {
    let text = format!("3\n{BOARD}title\n{BOARD}");
    let (mut reader, mut boards) = (Reader::new(text.as_bytes()), vec![large(5, 5)]);
    let error = (0..9).find_map(|_| reader.read_batch(&mut boards, 9).err()).unwrap();
    assert!(matches!(error.cause(), Cause::WrongCount { said: 3, found: 2 }));
}

#[test]
fn the_largest_boards_are_read() {
    let board = large(1024, 1024);
    assert!(parse(board.to_string()).unwrap() == board);
    let wide = large(3, 1024);
    let commented: String = bare(&wide).lines().map(|row| format!("# {row}\n")).collect();
    assert!(parse(commented).unwrap() == wide);
    let twice = format!("###\n{}#R#\n#B#\n#O#\n###\n", "#.#\n".repeat(1019)).repeat(2);
    assert_eq!(Reader::new(twice.as_bytes()).map(Result::unwrap).count(), 2);
    assert!(parse("x".repeat(MAX_LINE) + "\n" + BOARD).is_ok());
}

#[test]
fn some_errors_end_the_input_at_once() {
    let cause = |text: String| {
        let text = BOARD.to_owned() + &text;
        let verdicts: Vec<_> = Reader::new(text.as_bytes().chain(NeverRead)).collect();
        let [Ok(_), Err(error)] = &verdicts[..] else { panic!("{verdicts:?}") };
        format!("{:?}", error.cause())
    };
    assert_eq!(cause("1025 3\n".into()), "TooLarge");
    assert_eq!(cause("3 99999999999999999999999\n".into()), "TooLarge");
    assert_eq!(cause("#".repeat(1025) + "\n"), "TooLarge");
    assert_eq!(cause("#.#\n".repeat(2048)), "TooLarge");
    assert_eq!(cause(bare(&large(1024, 3)) + "###\ntitle\n"), "TooLarge");
    assert_eq!(cause("x".repeat(MAX_LINE + 1)), "LongLine");
    assert_eq!(cause("3 5\n##\0".into()), "Binary");
}

#[test]
fn only_the_first_bytes_choose_the_encoding() {
    let mut reader = Reader::new(b"\n".chain(&b"\xff\xfe\n"[..]).chain(BOARD.as_bytes()));
    assert!(reader.next().unwrap().is_ok());
}

#[test]
fn other_files_are_decoded_as_boards_are() {
    let text = |bytes: &[u8]| read_text(bytes).unwrap();
    assert_eq!(text(b"\xff\xfe-\x001\x00"), "-1");
    assert_eq!(text(b"\xfe\xff\x00-\x001"), "-1");
    assert_eq!(text(b"\xef\xbb\xbf-1"), "-1");
    assert_eq!(text(b"\xa0-1"), "\u{fffd}-1");
}

#[test]
fn a_failed_read_ends_the_input() {
    let verdicts: Vec<_> = Reader::new(BOARD.as_bytes().chain(Broken)).collect();
    assert!(matches!(&verdicts[..], [Ok(_), Err(error)] if matches!(error.cause(), Cause::Io(_))));
}
