//! Numbers as they stand in messages.

/// A number with its noun, which must form its plural with `s` or `es`.
///
/// ```
/// assert_eq!(gridcore::counted(1, "wall"), "1 wall");
/// assert_eq!(gridcore::counted(12_500, "virus"), "12,500 viruses");
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    let plural = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{plural}", with_commas(count))
}

pub(crate) fn with_commas(count: usize) -> String {
    let mut digits = count.to_string();
    for comma in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(comma, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::counted;

    #[test]
    fn groups_digits_in_threes() {
        assert_eq!(counted(0, "cell"), "0 cells");
        assert_eq!(counted(999, "cell"), "999 cells");
        assert_eq!(counted(1000, "cell"), "1,000 cells");
        assert_eq!(counted(200_000_000, "cell"), "200,000,000 cells");
    }
}
