//! What the reader refuses, where it says the fault is, and what it lets pass on purpose.

use std::io::{self, Read};

use gridcore::ReadErrorKind::{self, *};
use gridcore::{Format, Grid, ReadError, Reader, Spacing};

fn format() -> Format {
    Format::new(1, Spacing::Packed, 1..=9)
}

fn fault(error: ReadError) -> (ReadErrorKind, usize, usize) {
    (error.kind(), error.line().unwrap(), error.column().unwrap())
}

fn case_lines(text: &str) -> Result<Vec<usize>, ReadError> {
    let mut reader = Reader::new(text.as_bytes(), format());
    let mut lines = vec![reader.first_case::<Grid<u8>>()?.line];
    while let Some(case) = reader.next_case::<Grid<u8>>()? {
        lines.push(case.line);
    }
    Ok(lines)
}

#[test]
fn faults_have_their_kind_and_place() {
    let cases = [
        ("title\n\n", (SizeLine, 3, 1)),
        ("1 2 3\n01\n", (SizeLine, 1, 5)),
        ("-1 2\n01\n", (SizeLine, 1, 1)),
        ("0 2\n", (SizeLine, 1, 1)),
        ("１ ２\n01\n", (SizeLine, 1, 1)),
        ("1 99999999999999999999999\n", (TooLarge, 1, 1)),
        ("1 1000001\n", (TooLarge, 1, 1)),
        ("1\x00 \x002\x00", (Binary, 1, 2)),
        ("\u{FEFF}1 2\n\u{3000}0\u{A0}7\n", (Cell, 2, 4)),
        ("1 4\n0 10 1\n", (Cell, 2, 4)),
        ("1 2\n0 1 1 0\n", (RowLength, 2, 5)),
        ("2 2\r01\r", (MissingRow, 3, 1)),
        ("1 2\n01\n1, 1\n", (ExtraRow, 3, 1)),
        ("2 2\n\n01\n\n01\n11\n", (ExtraRow, 6, 1)),
        ("1 2\n\n01\n\n11\n", (ExtraRow, 5, 1)),
    ];
    for (text, expected) in cases {
        assert_eq!(
            fault(format().read::<Grid<u8>>(text.as_bytes()).unwrap_err()),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_cell_is_found_anywhere_in_a_clean_row() {
    for col in 0..200 {
        for bad in [b'2', b'/', b'p', 0x10, 0xB0] {
            let mut text = [b"2 200\n", &[b'0'; 200][..], b"\n", &[b'1'; 200], b"\n"].concat();
            text[207 + col] = bad;
            assert_eq!(
                fault(format().read::<Grid<u8>>(&text[..]).unwrap_err()),
                (Cell, 3, col + 1)
            );
            assert_eq!(
                fault(format().read_plain::<Grid<u8>>(&text[..]).unwrap_err()),
                (Cell, 3, 1)
            );
        }
    }
}

#[test]
fn a_row_after_another_gap_is_ignored_text() {
    let mut reader = Reader::new(&b"2 2\n\n01\n01\n\n11\n"[..], format());
    reader.first_case::<Grid<u8>>().unwrap();
    assert_eq!(reader.finish().unwrap(), Some(6));
}

#[test]
fn two_numbers_start_a_case_even_where_they_could_be_a_row() {
    assert_eq!(case_lines("1 2\n0 1\n1 1\n0\n7\n1 2 3\n1 1\n1").unwrap(), [1, 3, 7]);
    assert_eq!(fault(case_lines("1 2\n01\n11\n").unwrap_err()), (ExtraRow, 3, 1));
    assert_eq!(fault(case_lines("1 1\n0\n1 1 둘째\n0\n").unwrap_err()), (SizeLine, 3, 5));
}

#[test]
fn strict_takes_only_the_exact_format() {
    let strict = |text: &str| {
        let mut reader = Reader::new(text.as_bytes(), format()).strict();
        reader.first_case::<Grid<u8>>().and_then(|_| reader.finish()).map_err(fault)
    };
    assert_eq!(strict("1 2\n01\n"), Ok(None));
    let cases = [
        ("\u{FEFF}1 2\n01\n", 1, 1),
        ("title\n1 2\n01\n", 1, 1),
        ("01 2\n01\n", 1, 1),
        ("1  2\n01\n", 1, 3),
        ("1 10\n0101010101\n", 1, 1),
        ("1 2\n\n01\n", 2, 1),
        ("1 2\n0 1\n", 2, 2),
        ("1 2\n01 \n", 2, 3),
        ("1 2\n01\r\n", 2, 3),
        ("1 2\n01", 2, 3),
        ("1 2\n01\n\n", 3, 1),
        ("1 2\n01\nend\n", 3, 1),
    ];
    for (text, line, column) in cases {
        assert_eq!(strict(text), Err((NotStrict, line, column)), "{text:?}");
    }
}

#[test]
fn endless_input_is_refused() {
    for (start, forever) in
        [("", b'\n'), ("", b'a'), ("2 2\n", b'0'), ("2 2\n00\n", b'\r'), ("1 1\n0\n", b'\n')]
    {
        let input = start.as_bytes().chain(io::repeat(forever));
        assert_eq!(format().read::<Grid<u8>>(input).unwrap_err().kind(), TooLarge, "{start:?}");
    }
    assert_eq!(format().read::<Grid<u8>>(io::repeat(0)).unwrap_err().kind(), Binary);
    assert_eq!(format().read_plain::<Grid<u8>>(io::repeat(b'1')).unwrap_err().kind(), SizeLine);
}

#[test]
fn the_first_case_needs_no_input_past_its_last_row() {
    struct Blocks;
    impl Read for Blocks {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("a terminal would wait here"))
        }
    }
    let mut reader = Reader::new(b"2 2\n01\n1 0\n".chain(Blocks), format());
    assert_eq!(reader.first_case::<Grid<u8>>().unwrap().grid.cells(), [0, 1, 1, 0]);
    assert_eq!(reader.finish().unwrap_err().kind(), Io);
}
