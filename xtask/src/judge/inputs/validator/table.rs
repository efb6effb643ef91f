//! An input as lines of values, each with the site that reads it.

use std::fmt;

use itertools::Itertools;

use super::protocol::Transcript;
use super::schema::{InputSchema, Role};

#[derive(Clone)]
pub struct InputTable {
    pub lines: Vec<Vec<Token>>,
}

#[derive(Clone)]
pub struct Token {
    pub text: String,
    pub site: usize,
    pub is_text: bool,
    /// If its site is a parameter: the name and the role.
    pub parameter: Option<(String, Role)>,
}

/// A token's line and its place in it.
pub type At = (usize, usize);

impl Token {
    pub fn number(&self) -> Option<i64> {
        if self.is_text { None } else { self.text.parse().ok() }
    }

    /// Whether it says how many of something follow.
    pub fn is_count(&self) -> bool {
        matches!(self.parameter, Some((_, Role::Cases | Role::Count)))
    }
}

impl InputTable {
    /// Gives none for an input that was too long for its values to be listed.
    pub fn of(schema: &InputSchema, transcript: &Transcript) -> Option<Self> {
        let mut lines = vec![Vec::new(); transcript.values.last()?.line + 1];
        for value in &transcript.values {
            let site = &transcript.sites[value.site];
            lines[value.line].push(Token {
                text: value.text.clone(),
                site: value.site,
                is_text: site.is_text,
                parameter: schema
                    .parameter_of(&site.key)
                    .map(|parameter| (parameter.name.clone(), parameter.role)),
            });
        }
        Some(Self { lines })
    }

    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = (At, &Token)> {
        self.lines.iter().enumerate().flat_map(|(row, line)| {
            line.iter().enumerate().map(move |(column, token)| ((row, column), token))
        })
    }

    pub fn token_mut(&mut self, (row, column): At) -> &mut Token {
        &mut self.lines[row][column]
    }

    /// What shrinking lowers: the numbers and letters, then the length, then the text itself.
    pub fn bulk(&self) -> (usize, usize, String) {
        let values =
            self.tokens().map(|(_, token)| if token.is_text { token.text.len() } else { 1 });
        let text = self.to_string();
        (values.sum(), text.len(), text)
    }
}

impl fmt::Display for InputTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            writeln!(f, "{}", line.iter().map(|token| &token.text).join(" "))?;
        }
        Ok(())
    }
}
