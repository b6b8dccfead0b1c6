//! Any bytes give boards or errors, and the same ones whichever path reads them.

#![no_main]

use std::io::{self, Read};

use marble_reader::{Cause, Reader, parse};

/// Input that arrives a byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn read(input: impl Read) -> Vec<Result<String, String>> {
    let verdicts = Reader::new(input);
    verdicts
        .map(|it| it.map(|board| board.to_string()).map_err(|error| error.to_string()))
        .collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let verdicts = read(bytes);
    assert_eq!(read(Trickle(bytes)), verdicts);

    // `parse` never takes the fast path, and stops at a second board or the first error.
    match (parse(bytes), &verdicts[..]) {
        (Ok(board), [Ok(only)]) => assert_eq!(&board.to_string(), only),
        (Err(error), [Ok(_), Ok(_), ..]) => assert!(matches!(error.cause(), Cause::SecondBoard)),
        (Err(error), [Err(first), ..] | [Ok(_), Err(first), ..]) => {
            assert_eq!(&error.to_string(), first);
        }
        (parsed, _) => panic!("{parsed:?} from {verdicts:?}"),
    }
});
