//! Why a validator refuses an input, in the learner's words.

use regex::regex;

use crate::messages::say;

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
    fn a_complaint_keeps_its_line_and_its_bounds() {
        let range = "FAIL Integer parameter [name=N] equals to 0, violates the range [1, 1000] (stdin, line 2)";
        assert_eq!(cause(range), "line 2: a value is not a number from 1 to 1000");
        assert_eq!(cause("FAIL the start is a wall"), "FAIL the start is a wall");
    }
}
