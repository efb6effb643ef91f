//! Does a little of the preprocessor's work, so that a contest template parses.

use regex::{Captures, Regex, regex};

use crate::judge::syntax::{Kind, Node};

/// The names under which people keep what is only for their own machine.
const LOCAL_NAMES: [&str; 5] = ["LOCAL", "DEBUG", "_DEBUG", "LOCAL_DEBUG", "LOCAL_TEST"];

/// The text with spaces for what BOJ does not compile, and `if` for each macro that loops.
pub fn mask(text: &str) -> String {
    let mut masked = without_inactive_lines(text);
    for found in
        regex!(r"(?m)^\s*#\s*define\s+(\w\w+)\(.*\)\s*for\s*\(.*\)\s*$").captures_iter(text)
    {
        let uses =
            Regex::new(&format!(r"(define\s+)?\b({})(\s*\()", &found[1])).expect("it is a word");
        let as_if = |it: &Captures| match it.get(1) {
            Some(_) => it[0].to_owned(),
            None => format!("if{}{}", " ".repeat(it[2].len() - 2), &it[3]),
        };
        masked = uses.replace_all(&masked, as_if).into_owned();
    }
    masked
}

/// The macro that loops, if the node is in its head.
pub fn macro_loop(node: Node) -> Option<Node> {
    node.statement().filter(|it| it.is(Kind::Loop) && it.rule() == "if_statement")
}

fn without_inactive_lines(text: &str) -> String {
    let is_defined = |name: &str| match name {
        _ if text.contains("undef") || text.contains(&format!("define {name}")) => None,
        "ONLINE_JUDGE" | "BOJ" => Some(true),
        _ => LOCAL_NAMES.contains(&name).then_some(false),
    };
    let condition = regex!(
        r"^\s*#\s*(?:(else|endif|elif)|if(ndef|def|\s+!\s*defined|\s+defined)?[\s(]*(\w*)[\s)]*(//.*\s*)?(.?))"
    );
    // For each open condition: whether it holds, if we can tell.
    let (mut open, mut masked) = (Vec::<Option<bool>>::new(), String::new());
    for line in text.split_inclusive('\n') {
        let mut is_blank = open.contains(&Some(false));
        if let Some(found) = condition.captures(line) {
            let part = |group| found.get(group).map_or("", |it| it.as_str());
            let closed = if part(1).is_empty() { None } else { open.pop().flatten() };
            let holds = match (part(1), part(2)) {
                ("else", _) => closed.map(|holds| !holds),
                ("", "") if part(5).is_empty() => (part(3) == "0").then_some(false),
                ("", test) if part(5).is_empty() => {
                    is_defined(part(3)).map(|it| it != (test == "ndef" || test.contains('!')))
                }
                _ => None,
            };
            open.extend((part(1) != "endif").then_some(holds));
            is_blank |= holds.or(closed).is_some();
        }
        // The grammar would take a comment for a part of a macro's value.
        let comment =
            line.find("//").filter(|_| line.starts_with("#define") && !line.contains('"'));
        let (kept, rest) = line.split_at(if is_blank { 0 } else { comment.unwrap_or(line.len()) });
        masked += kept;
        masked.extend(rest.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    masked
}
