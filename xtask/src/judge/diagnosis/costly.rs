//! Names a statement that costs more than it seems to: one that hides a loop, or slow input or output.
//! Its form must fit, and the samples must fall on it.

use regex::{Regex, regex};

use super::loops::Counts;
use super::profile::shares;
use super::series::TimingSeries;
use crate::judge::finding::{Costly, CostlyLine};
use crate::judge::languages::Idioms;
use crate::judge::languages::{Monitor, Sample};
use crate::judge::syntax::{Kind, Node};

/// The share of the samples that such a statement must have.
const LEAST_PERCENT: usize = 25;
const LEAST_PERCENT_IF_FAR_OFF: usize = 40;
/// A statement hides a loop if the time grows faster than its count by this power.
const HIDDEN_POWER: f64 = 0.5;
/// Or, as a loop may be long at any size, if it has this share of the time.
const OVERWHELMING_PERCENT: usize = 80;

pub fn find(
    monitor: &Monitor,
    samples: &[Sample],
    counts: Option<&Counts>,
    series: &TimingSeries,
    is_far_off: bool,
) -> Vec<CostlyLine> {
    let Some(counts) = counts else { return Vec::new() };
    let mut found = Vec::new();
    for share in shares(samples).into_iter().filter(|share| share.percent >= LEAST_PERCENT) {
        for &statement in
            counts.statements.iter().filter(|&&statement| is_on(statement, share.line))
        {
            let count_power = counts.power_of(statement);
            let is_in_a_loop = count_power > HIDDEN_POWER;
            let grows =
                series.power().is_some_and(|time_power| time_power >= count_power + HIDDEN_POWER);
            // A search may be of a set, and then hides nothing.
            let is_overwhelming = |kind| {
                share.percent >= OVERWHELMING_PERCENT && (is_far_off || kind != Costly::Search)
            };
            // A statement that runs far more often than the input is long is slow for that reason.
            let is_run_once_a_value = count_power < counts.power_of_length() + HIDDEN_POWER;
            let is_confirmed = |kind: Costly| match kind.is_input_or_output() {
                true => !grows && (is_run_once_a_value || !is_far_off),
                false => grows || is_overwhelming(kind) && is_run_once_a_value,
            };
            let form = forms_of(statement, monitor.idioms)
                .into_iter()
                .find(|(kind, _)| is_confirmed(*kind));
            if let Some((kind, word)) = form.filter(|_| is_in_a_loop) {
                found.push(CostlyLine { share, kind, word });
                break;
            }
        }
    }
    // Where the program is far too slow, a small part of its time cannot be the reason.
    let percent: usize = found.iter().map(|costly| costly.share.percent).sum();
    if is_far_off && percent < LEAST_PERCENT_IF_FAR_OFF { Vec::new() } else { found }
}

fn is_on(statement: Node, line: usize) -> bool {
    (statement.line()..statement.line() + statement.head().lines().count()).contains(&line)
}

/// The costly forms that a statement has, each with the word that shows it.
fn forms_of(statement: Node, idioms: &Idioms) -> Vec<(Costly, String)> {
    // The `in` of a loop's head searches nothing.
    let mut text = regex!(r"\bfor\b.*?\bin\b|\n").replace_all(statement.head(), " ").into_owned();
    let head_end = statement.start() + statement.head().len();
    let calls = statement.all(Kind::Call).take_while(|call| call.start() < head_end);
    let called =
        calls.filter_map(Node::called_function).map(|function| function.head().replace('\n', " "));
    let own_end = text.len();
    for head in called {
        text += &format!("\n{head}");
    }

    let source = &statement.tree.text;
    let mut forms = Vec::new();
    for form in idioms.costly {
        let fits_the_source = form.needs.is_none_or(|needed| pattern(needed).is_match(source))
            && form.lacks.is_none_or(|lacking| !pattern(lacking).is_match(source));
        let searched = if form.kind == Costly::ByValue { &text[..] } else { &text[..own_end] };
        if let Some(found) = pattern(form.statement).captures(searched).filter(|_| fits_the_source)
        {
            let word =
                found.iter().skip(1).flatten().next().map_or(&found[0], |group| group.as_str());
            forms.push((form.kind, word.to_owned()));
        }
    }
    forms
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::languages::named;
    use crate::judge::syntax::Tree;

    /// The first form of the last statement.
    fn form(language: &str, source: &str) -> Option<(Costly, String)> {
        let idioms = named(language).unwrap().idioms.unwrap();
        let tree = Tree::parse(&idioms.grammar, source);
        let last = tree.root().within().filter(|node| node.is_statement()).last().unwrap();
        forms_of(last, idioms).into_iter().next()
    }

    #[test]
    fn each_form_is_known_by_its_word() {
        let samples = [
            ("py", "print(value in members)", Costly::Search, "in"),
            ("py", "at = row.index(3)", Costly::Search, "index"),
            ("py", "first = queue.pop(0)", Costly::Shift, "pop(0)"),
            ("py", "print(sum(values[a:b]))", Costly::Walk, "sum"),
            ("py", "rest = rest[1:]", Costly::Copy, "[1:]"),
            ("py", "values.sort()", Costly::Sort, "sort"),
            ("py", "n = int(input())", Costly::Input, "input()"),
            ("java", "class A { void f() { String s = \"\"; s += 1; } }", Costly::Join, "+="),
            (
                "java",
                "class A { LinkedList<B> l; void f() { g(l.get(1)); } }",
                Costly::Linked,
                "get",
            ),
            (
                "java",
                "class A { Scanner in; void f() { g(in.nextInt()); } }",
                Costly::Input,
                "nextInt",
            ),
            (
                "java",
                "class A { void f() { System.out.println(1); } }",
                Costly::Output,
                "System.out.println",
            ),
            ("js", "const first = queue.shift();", Costly::Shift, "shift"),
            ("js", "console.log(1);", Costly::Output, "console.log"),
            (
                "cpp",
                "int f(vector<int> all, int at) {} int main() { f(all, 1); }",
                Costly::ByValue,
                "vector<int> all",
            ),
            ("cpp", "int main() { cout << 1 << endl; }", Costly::Flush, "endl"),
            ("cpp", "int main() { cin >> a; }", Costly::Streams, "cin"),
        ];
        for (language, source, kind, word) in samples {
            assert_eq!(form(language, source), Some((kind, word.to_owned())), "{source}");
        }
    }

    #[test]
    fn what_only_looks_costly_has_no_form() {
        let samples = [
            ("py", "best = max(best, value)"),
            ("py", "doubled = [2 * value for value in pair]"),
            ("py", "input = sys.stdin.readline\nn = int(input())"),
            ("cpp", "int f(vector<int>& all) {} int main() { f(all); }"),
            ("cpp", "int main() { ios::sync_with_stdio(0); cin.tie(0); cin >> a; }"),
            ("java", "class A { ArrayList<B> l; void f() { g(l.get(1)); } }"),
        ];
        for (language, source) in samples {
            assert_eq!(form(language, source), None, "{source}");
        }
    }
}
