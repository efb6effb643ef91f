//! Does a little of the preprocessor's work, so that a contest template parses.

use regex::{Captures, Regex, regex};

use crate::judge::syntax::{Kind, Node};

/// The names under which people keep what is only for their own machine.
const LOCAL_NAMES: [&str; 5] = ["LOCAL", "DEBUG", "_DEBUG", "LOCAL_DEBUG", "LOCAL_TEST"];

/// The text with spaces for what BOJ does not compile, and `if` for each macro that loops.
pub fn mask(text: &str) -> String {
    let mut masked = without_inactive_lines(text);
    let looping_macro = regex!(r"(?m)^\s*#\s*define\s+(\w\w+)\(.*\)\s*for\s*\(.*\)\s*$");
    for definition in looping_macro.captures_iter(text) {
        masked = with_if_for(&definition[1], &masked);
    }
    masked
}

/// The macro that loops, if the node is in its head.
pub fn macro_loop(node: Node) -> Option<Node> {
    node.statement()
        .filter(|statement| statement.is(Kind::Loop) && statement.rule() == "if_statement")
}

fn with_if_for(name: &str, text: &str) -> String {
    let mention = format!(r"(?<definition>define\s+)?\b{name}(?<opening>\s*\()");
    let mention = Regex::new(&mention).expect("the name is a word");
    let as_if = |found: &Captures| match found.name("definition") {
        Some(_) => found[0].to_owned(),
        None => format!("{:width$}{}", "if", &found["opening"], width = name.len()),
    };
    mention.replace_all(text, as_if).into_owned()
}

/// What a condition of the preprocessor comes to on BOJ.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Truth {
    Holds,
    Fails,
    Unknown,
}

impl Truth {
    fn opposite(self) -> Self {
        match self {
            Self::Holds => Self::Fails,
            Self::Fails => Self::Holds,
            Self::Unknown => Self::Unknown,
        }
    }
}

fn without_inactive_lines(text: &str) -> String {
    let mut open = Vec::new();
    let mut masked = String::new();
    for line in text.split_inclusive('\n') {
        let is_inactive = open.contains(&Truth::Fails);
        let is_settled_directive = follow(line, &mut open, text);
        let kept = if is_inactive || is_settled_directive { 0 } else { end_of_code(line) };
        masked += &line[..kept];
        masked.extend(line[kept..].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    masked
}

/// Opens or closes a condition if the line does, and tells whether we know the truth of that one.
fn follow(line: &str, open: &mut Vec<Truth>, text: &str) -> bool {
    let Some(directive) = regex!(r"^\s*#\s*(else|endif|elif|if)(.*)").captures(line) else {
        return false;
    };
    if &directive[1] == "if" {
        let truth = truth_of(&directive[2], text);
        open.push(truth);
        return truth != Truth::Unknown;
    }
    let closed = open.pop().unwrap_or(Truth::Unknown);
    match &directive[1] {
        "else" => open.push(closed.opposite()),
        "elif" => open.push(Truth::Unknown),
        _ => {}
    }
    closed != Truth::Unknown
}

/// `condition` is what follows `#if`, as `ndef LOCAL` does.
fn truth_of(condition: &str, text: &str) -> Truth {
    let simple =
        regex!(r"^(?<test>ndef|def|\s+!\s*defined|\s+defined)?[\s(]*(?<name>\w*)[\s)]*(?://.*)?$");
    let Some(found) = simple.captures(condition.trim_end()) else { return Truth::Unknown };
    let name = &found["name"];
    match found.name("test").map(|test| test.as_str()) {
        None if name == "0" => Truth::Fails,
        None => Truth::Unknown,
        Some(test) if test == "ndef" || test.contains('!') => is_defined(name, text).opposite(),
        Some(_) => is_defined(name, text),
    }
}

fn is_defined(name: &str, text: &str) -> Truth {
    if text.contains("undef") || text.contains(&format!("define {name}")) {
        Truth::Unknown
    } else if ["ONLINE_JUDGE", "BOJ"].contains(&name) {
        Truth::Holds
    } else if LOCAL_NAMES.contains(&name) {
        Truth::Fails
    } else {
        Truth::Unknown
    }
}

/// The grammar would take a comment for a part of a macro's value.
fn end_of_code(line: &str) -> usize {
    match line.find("//") {
        Some(comment) if line.starts_with("#define") && !line.contains('"') => comment,
        _ => line.len(),
    }
}
