//! Texts that start or end with a space. Most validators allow them only by oversight. One that refuses
//! two spaces in a row has thought of spaces, and so means what it allows.

use anyhow::Result;

use super::engine::Engine;
use super::schema::InputSchema;
use crate::judge::text::Text;
use crate::process::Runner;

/// The input with a space before its first text, and with one after it, as far as that is meant.
pub fn with_edge_spaces(
    engine: &Engine,
    schema: &InputSchema,
    input: &str,
    runner: &mut Runner,
) -> Result<Vec<Text>> {
    let Some(fitted) = engine.fit(schema, input, runner)? else { return Ok(Vec::new()) };
    let sites = &fitted.transcript.sites;
    let mut values = fitted.transcript.values.iter();
    let Some(value) = values.find(|it| sites[it.site].letters.contains(' ') && !it.text.is_empty())
    else {
        return Ok(Vec::new());
    };
    let with_line = |line: String| {
        let lines =
            input.lines().enumerate().map(|(at, old)| if at == value.line { &line } else { old });
        lines.map(|line| format!("{line}\n")).collect::<String>()
    };
    let mut is_legal = |text: &str| {
        let fitted = engine.fit(schema, text, runner)?;
        anyhow::Ok(
            fitted.is_some_and(|it| it.transcript.is_legal() && it.transcript.message.is_empty()),
        )
    };
    let text = &value.text;
    let mut inputs = Vec::new();
    if is_legal(&with_line(format!("{text} {text}")))?
        && !is_legal(&with_line(format!("{text}  {text}")))?
    {
        for spaced in [format!("{text} "), format!(" {text}")].map(with_line) {
            if is_legal(&spaced)? {
                inputs.push(spaced.into());
            }
        }
    }
    Ok(inputs)
}
