//! An input as it is pasted from a statement.

use regex::regex;

/// The input alone, without the statement's headings, the sample's answer, or odd spaces.
pub fn cleaned(text: &str) -> String {
    let is_title = |line: &str| {
        regex!(r"(?i)^\s*(?:예제 ?입력|sample input)[\s\d:]*(?:복사|copy)?\s*$").is_match(line)
    };
    let is_answers = |line: &str| regex!(r"(?i)^\s*(?:예제 ?출력|sample output)").is_match(line);
    let lines =
        regex!(r"\r\n?|\n").split(text).skip_while(|line| line.trim().is_empty() || is_title(line));
    let spaced = |line: &str| itertools::join(line.split_whitespace(), " ");
    let input = itertools::join(lines.take_while(|line| !is_answers(line)).map(spaced), "\n");
    input.trim_end().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_sample_is_the_clean_one() {
        for pasted in [
            "예제 입력 1 복사\n2\n1 2\n",
            "\n2\n1\t2",
            "2\r1 2\r",
            "2\n 1\u{a0}2 \n\n예제 출력 1\n3\n",
        ] {
            assert_eq!(cleaned(pasted), "2\n1 2\n", "{pasted:?}");
        }
    }
}
