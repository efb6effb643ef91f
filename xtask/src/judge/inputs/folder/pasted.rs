//! An input as it is pasted from a statement, and why a validator refuses one.

use regex::regex;

use crate::messages::say;

/// The input alone, without the statement's headings, the sample's answer, or odd spaces.
pub fn cleaned(text: &str) -> String {
    let is_title = |line: &str| {
        regex!(r"(?i)^\s*(?:예제 ?입력|sample input)[\s\d:]*(?:복사|copy)?\s*$").is_match(line)
    };
    let is_answers = |line: &str| regex!(r"(?i)^\s*(?:예제 ?출력|sample output)").is_match(line);
    let lines = text.lines().skip_while(|line| line.trim().is_empty() || is_title(line));
    let spaced = |line: &str| itertools::join(line.split_whitespace(), " ");
    let input = itertools::join(lines.take_while(|line| !is_answers(line)).map(spaced), "\n");
    input.trim_end().to_owned() + "\n"
}

/// The usual complaints of testlib, and of our header, in the report's language. A validator's own words stay as they are.
pub fn cause(message: &str) -> String {
    let cause = if let Some(range) =
        regex!(r"violates the range \[(.+?), (.+?)\]|whole number from (\S+) to ([^\s,]+)")
            .captures(message)
    {
        let (_, [low, high]) = range.extract();
        say!("refused-range", low, high)
    } else if regex!("Expected EOF|input must end here").is_match(message) {
        say!("refused-goes-on")
    } else if message.contains("Unexpected end of file") {
        say!("refused-ends-early")
    } else if regex!("Expected EOLN|line must end here").is_match(message) {
        say!("refused-long-line")
    } else if regex!("Unexpected (?:character|white-space)|a value is missing").is_match(message) {
        say!("refused-layout")
    } else if regex!("Expected (?:integer|int32|int64|double)").is_match(message) {
        say!("refused-no-number")
    } else if message.contains("doesn't correspond to pattern") {
        say!("refused-letters")
    } else {
        return message.to_owned();
    };
    match regex!(r"(?:^|stdin, )line (\d+)").captures(message) {
        Some(place) => format!("{}: {cause}", say!("on-line", line = place[1].to_owned())),
        None => cause,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_sample_is_the_clean_one() {
        for pasted in
            ["예제 입력 1 복사\n2\n1 2\n", "\n2\n1\t2", "2\n 1\u{a0}2 \n\n예제 출력 1\n3\n"]
        {
            assert_eq!(cleaned(pasted), "2\n1 2\n", "{pasted:?}");
        }
    }

    #[test]
    fn a_complaint_keeps_its_line_and_its_bounds() {
        let range = "FAIL Integer parameter [name=N] equals to 0, violates the range [1, 1000] (stdin, line 2)";
        assert_eq!(cause(range), "line 2: a value is not a number from 1 to 1000");
        assert_eq!(cause("FAIL the start is a wall"), "FAIL the start is a wall");
    }
}
