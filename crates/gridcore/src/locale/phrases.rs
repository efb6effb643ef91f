//! Translates errors and notes, which are written in English where they arise: the reader goes into
//! the one file for BOJ, and has no catalogue. As with gettext, the English text is the key.

use super::Locale;

/// Each line is `English => Korean`. `{1}` to `{4}` stand for parts that are translated in turn.
const KOREAN: &str = include_str!("../../messages/ko.phrases");

/// `text` in the current language. What is not known, such as a file's name, stays as it is.
pub fn translated(text: &str) -> String {
    match Locale::current() {
        Locale::En => text.to_owned(),
        Locale::Ko => Vec::from_iter(text.split('\n').map(line_in_korean)).join("\n"),
    }
}

fn line_in_korean(line: &str) -> String {
    // An excerpt of the user's input is indented.
    if line.starts_with(' ') { line.to_owned() } else { in_korean(line) }
}

fn in_korean(text: &str) -> String {
    let found =
        KOREAN.lines().filter_map(|it| it.split_once(" => ")).find_map(|(english, korean)| {
            let parts = (1..).zip(parts_of(english, text)?);
            Some(parts.fold(korean.to_owned(), |all, (number, part)| {
                all.replace(&format!("{{{number}}}"), &in_korean(part))
            }))
        });
    found.unwrap_or_else(|| text.to_owned())
}

/// What stands in `text` for each place of `pattern`, if it fits.
fn parts_of<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((fixed, rest)) = pattern.split_once('{') else {
        return (pattern == text).then(Vec::new);
    };
    let text = text.strip_prefix(fixed)?;
    let ends = text.char_indices().map(|(at, c)| at + c.len_utf8());
    ends.into_iter().find_map(|end| {
        Some([vec![&text[..end]], parts_of(&rest["1}".len()..], &text[end..])?].concat())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn parts_are_translated_in_turn_and_names_stay() {
        assert_eq!(
            super::in_korean("my map: 1.txt:3:1: line 3 has 2 cells, not 4"),
            "my map: 1.txt:3:1: 3번째 줄에 4칸이 아니라 2칸이 있습니다"
        );
    }
}
