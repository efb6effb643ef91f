//! Dresses random grids in random mixtures of forms, and feeds them to the reader in random chunks.
//! `PROPTEST_CASES` sets how many are tried.

use std::io::{self, Read};

use gridcore::{BitGrid, Format, Grid, Reader, Size, Spacing};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const SEPARATORS: &[&str] = &[" ", "\t", ",", ";", "\u{A0}", "\u{3000}", "\u{200B}"];
const TITLES: &[&str] = &["Input 1", "## 예제 입력 2", "```", "-----", "例 3", "𝐀 1 🙂"];
const AFTERWORDS: &[&str] = &["", "Output", "```", "답: 3"];

fn format() -> Format {
    Format::new(2, Spacing::Spaced, 1..=8)
}

/// Gives its bytes a few at a time, and is sometimes interrupted.
struct Chunks<'a> {
    bytes: &'a [u8],
    lengths: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.lengths.next() {
            Some(7) => Err(io::ErrorKind::Interrupted.into()),
            length => Read::take(&mut self.bytes, *length.unwrap() as u64).read(buffer),
        }
    }
}

fn chunks<'a>(bytes: &'a [u8], lengths: &'a [usize]) -> Chunks<'a> {
    Chunks { bytes, lengths: lengths.iter().cycle() }
}

fn chunk_lengths() -> impl Strategy<Value = Vec<usize>> {
    (1..4_usize, vec(prop_oneof![1..9_usize, 1..400_usize], 0..6))
        .prop_map(|(first, rest)| [vec![first], rest].concat())
}

fn separators(least: usize) -> impl Strategy<Value = String> {
    vec(select(SEPARATORS), least..3).prop_map(|parts| parts.concat())
}

/// `words` on a line, perhaps with blank lines above it.
fn line(words: Vec<String>, may_pack: bool) -> impl Strategy<Value = String> {
    let ending = || select(&["\n", "\r\n", "\r"][..]);
    let blanks = prop_oneof![4 => Just(Vec::new()), 1 => vec((separators(0), ending()), 1..3)];
    let gaps = vec(separators(1), words.len());
    (blanks, separators(0), gaps, any::<bool>(), separators(0), ending()).prop_map(
        move |(blanks, indent, gaps, packed, tail, ending)| {
            let blanks: String =
                blanks.into_iter().map(|(spaces, ending)| spaces + ending).collect();
            let pieces = words
                .iter()
                .zip(&gaps)
                .flat_map(|(word, gap)| [if packed && may_pack { "" } else { gap }, word]);
            [blanks, indent, pieces.skip(1).collect(), tail, ending.to_owned()].concat()
        },
    )
}

fn dressed_case() -> impl Strategy<Value = (Grid<u8>, String)> {
    let sizes = (1..6_usize, prop_oneof![1..6_usize, 62..67_usize]);
    let grids = sizes.prop_flat_map(|(rows, cols)| {
        vec(0..3_u8, rows * cols).prop_map(move |cells| {
            Grid::from_fn(Size::new(rows, cols), |at| cells[at.row * cols + at.col])
        })
    });
    grids.prop_flat_map(|grid| {
        let size_line =
            line(vec![grid.size().rows.to_string(), grid.size().cols.to_string()], false);
        let rows: Vec<_> =
            grid.rows().map(|row| line(row.iter().map(u8::to_string).collect(), true)).collect();
        (vec(select(TITLES), 0..3), size_line, rows, select(AFTERWORDS)).prop_map(
            move |(titles, size_line, rows, afterword)| {
                let titles: String = titles.iter().flat_map(|title| [title, "\n"]).collect();
                (grid.clone(), [titles, size_line, rows.concat(), afterword.to_owned()].concat())
            },
        )
    })
}

fn encoded(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.trim_end_matches(['\r', '\n']).into(),
        _ => text.into(),
    }
}

/// All the cases, or the error's message.
fn read_all(input: impl Read, strict: bool) -> Result<Vec<Grid<u8>>, String> {
    let reader = Reader::new(input, format());
    let mut reader = if strict { reader.strict() } else { reader };
    let mut grids = vec![reader.first_case().map_err(|error| error.to_string())?.grid];
    while let Some(case) = reader.next_case().map_err(|error| error.to_string())? {
        grids.push(case.grid);
    }
    Ok(grids)
}

/// Mostly the bytes that the reader gives a meaning to.
fn arbitrary_bytes() -> impl Strategy<Value = Vec<u8>> {
    let meaningful = select(&b"00112  \n\n\n\r,#a\xFF\xFE\xEF\xBB\xBF\xC2\xA0\xD8"[..]);
    let start = select(vec![&b""[..], b"2 2\n", b"\xFF\xFE", b"\xFE\xFF"]);
    (start, vec(prop_oneof![9 => meaningful, 1 => any::<u8>()], 0..40))
        .prop_map(|(start, rest)| [start, &rest].concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_form_gives_the_clean_grid((grid, text) in dressed_case(), encoding in 0..6_usize, lengths in chunk_lengths()) {
        let bytes = encoded(&text, encoding);
        prop_assert_eq!(&format().read::<Grid<u8>>(chunks(&bytes, &lengths)).unwrap(), &grid);
        let odd_digits = BitGrid::from_fn(grid.size(), |at| grid[at] == 1);
        prop_assert_eq!(format().read::<BitGrid>(&bytes[..]).unwrap(), odd_digits);
    }

    #[test]
    fn every_case_is_found(cases in vec(dressed_case(), 1..4), encoding in 0..6_usize, lengths in chunk_lengths()) {
        let (grids, texts): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
        let bytes = encoded(&texts.join("\n"), encoding);
        prop_assert_eq!(read_all(chunks(&bytes, &lengths), false), Ok(grids));
    }

    #[test]
    fn arbitrary_bytes_give_one_result_however_they_are_cut(bytes in arbitrary_bytes(), strict: bool, lengths in chunk_lengths()) {
        let whole = read_all(&bytes[..], strict);
        prop_assert_eq!(&read_all(chunks(&bytes, &lengths), strict), &whole);
        let message = whole.err().unwrap_or_default();
        prop_assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{:?}", message);
    }
}
