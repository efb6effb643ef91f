//! `long` has 64 bits on BOJ, and 32 on Windows. There a source is compiled with `long long` in its place.

use regex::{Captures, regex};

/// The same source on the same lines, with every `long` of 64 bits.
pub fn widened(source: &str) -> String {
    // Comments and characters are matched too, so that a quote inside one starts no string.
    let token = regex!(
        r#"(?sx) //[^\n]* | /\*.*?\*/ | '(?:\\.|[^\\'\n]){1,4}'
        | (?<string> "(?:\\.|[^\\"])*" )
        | (?<type> (?:\b(?:unsigned|signed|int|long|double|const)\b\s*)+ )
        | (?<word> [\w.]+ )"#
    );
    let widen = |found: &Captures| match ["string", "type", "word"].map(|name| found.name(name)) {
        [Some(string), ..] => format_string(string.as_str()),
        [_, Some(words), _] => type_name(words.as_str()),
        [.., Some(word)] => name_or_number(word.as_str()),
        _ => found[0].to_owned(),
    };
    token.replace_all(source, widen).into_owned()
}

fn format_string(string: &str) -> String {
    let conversion = regex!(r"%%|(%[-+\#\d.*]*l)([diuxXo])");
    let widen = |found: &Captures| match found.get(1) {
        Some(start) => format!("{}l{}", start.as_str(), &found[2]),
        None => found[0].to_owned(),
    };
    conversion.replace_all(string, widen).into_owned()
}

fn type_name(words: &str) -> String {
    let is_narrow = words.matches("long").count() == 1 && !words.contains("double");
    if is_narrow { words.replace("long", "long long") } else { words.to_owned() }
}

fn name_or_number(word: &str) -> String {
    match word {
        "LONG_MAX" | "LONG_MIN" | "ULONG_MAX" => word.replace("LONG", "LLONG"),
        "atol" | "stol" | "stoul" | "strtol" | "strtoul" => format!("{word}l"),
        "labs" | "lround" => format!("l{word}"),
        _ if regex!(r"(?i)^(?:\d+|0x[\da-f]+)u?l$").is_match(word) => {
            format!("{}LL", &word[..word.len() - 1])
        }
        _ => word.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::widened;

    #[test]
    fn a_long_is_widened_with_its_literals_formats_and_functions() {
        assert_eq!(
            widened(r#"unsigned long int a = 1L << 40, b = LONG_MAX; printf("%5ld", atol(s));"#),
            r#"unsigned long long int a = 1LL << 40, b = LLONG_MAX; printf("%5lld", atoll(s));"#
        );
    }

    #[test]
    fn what_is_wide_already_or_is_text_stays() {
        let source = r#"long long a = 1LL; long double b = 1.0L; long unsigned long along;
            char c = '"'; puts("too long %lld %lf %%ld"); // it's long"#;
        assert_eq!(widened(source), source);
    }
}
