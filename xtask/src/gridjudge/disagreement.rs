//! Where a problem has no right solution, two members' programs can still be seen to differ.

use anyhow::Result;
use itertools::Itertools;

use crate::judge::Session;
use crate::judge::problem::Expected;
use crate::judge::report::Row;
use crate::judge::text::Text;
use crate::messages::say;

/// A note on the smallest input for which two of these programs print different things.
pub fn find(rows: &[Row], session: &Session) -> Result<Option<String>> {
    // Where several answers are right, a difference shows nothing.
    if session.problem.has_checker() {
        return Ok(None);
    }
    let outputs = rows.iter().flat_map(|row| row.outputs.iter().map(move |output| (row, output)));
    let sorted = outputs.sorted_by_key(|(_, output)| (output.input.len(), &output.input));
    for ((one, first), (other, second)) in sorted.tuple_windows() {
        if first.input != second.input || first.text == second.text {
            continue;
        }
        let [input, answer, output] = [&first.input, &first.text, &second.text].map(Text::from);
        let expected = Expected { input: &input, answer: &answer };
        let comparison =
            session.pool.alone(|runner| session.problem.compare(expected, &output, runner))?;
        if !comparison.passes() {
            let shown = crate::console::excerpt;
            return Ok(Some(say!(
                "programs-differ",
                problem = one.problem,
                input = shown(&first.input),
                one = one.file,
                first = shown(&first.text),
                other = other.file,
                second = shown(&second.text),
            )));
        }
    }
    Ok(None)
}
