//! A program in a race.

use gridcore::Size;

use crate::process::CommandLine;

#[derive(Clone)]
pub struct Entrant {
    pub(super) name: String,
    pub(super) command: CommandLine,
    pub(super) prints: Prints,
    /// Replaces the size of each input, for this entrant alone.
    pub(super) input_size: Option<Size>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prints {
    Answer,
    /// Its input: it is the floor.
    Input,
    /// The milliseconds that it measured itself.
    Time,
}

impl Entrant {
    pub(super) fn new(name: &str, command: CommandLine) -> Self {
        Self { name: name.to_owned(), command, prints: Prints::Answer, input_size: None }
    }

    pub(super) fn floor(name: &str, command: CommandLine) -> Self {
        Self { prints: Prints::Input, ..Self::new(name, command) }
    }

    /// The same program, which with these flags prints its own time in milliseconds.
    pub fn timing_itself(self, flags: &[&str]) -> Self {
        Self {
            name: format!("{} in process", self.name),
            command: self.command.args(flags),
            prints: Prints::Time,
            ..self
        }
    }

    /// The same program on the same shapes at another size. Racing the two shows how time grows.
    pub fn at_size(&self, size: Size) -> Self {
        Self { name: format!("at {size}"), input_size: Some(size), ..self.clone() }
    }

    pub fn with_args(&self, name: &str, args: &[&str]) -> Self {
        Self::new(name, self.command.clone().args(args))
    }

    pub fn with_env(&self, name: &str, variable: &str, value: &str) -> Self {
        Self::new(name, self.command.clone().env(variable, value))
    }
}

/// Splits at spaces outside quotes. A backslash is no escape, so that Windows paths work.
pub(super) fn parse_command(text: &str) -> Result<CommandLine, &'static str> {
    let mut words: Vec<String> = Vec::new();
    let (mut quote, mut in_word) = (None, false);
    for c in text.chars() {
        if quote.is_none() && c.is_whitespace() {
            in_word = false;
            continue;
        }
        if !std::mem::replace(&mut in_word, true) {
            words.push(String::new());
        }
        match (quote, c) {
            (None, '"' | '\'') => quote = Some(c),
            (Some(open), _) if open == c => quote = None,
            _ => words.last_mut().expect("a word was started").push(c),
        }
    }
    match (quote, words.split_first()) {
        (Some(_), _) => Err("a quote is not closed"),
        (_, None) => Err("the command is empty"),
        (_, Some((program, args))) => Ok(CommandLine::new(program).args(args)),
    }
}

#[cfg(test)]
mod tests {
    use super::parse_command;

    #[test]
    fn quotes_group_words() {
        let command =
            parse_command(r#" "C:\My Files\a.exe"  -c 'say "hi"' '' "#).unwrap().to_command();
        assert_eq!(command.get_program(), r"C:\My Files\a.exe");
        assert!(command.get_args().eq(["-c", "say \"hi\"", ""]));
        assert!(parse_command("a 'b").is_err() && parse_command(" ").is_err());
    }
}
