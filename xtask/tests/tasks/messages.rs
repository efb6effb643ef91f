//! Every catalogue has every message in both languages, and none that the code does not use.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::common::root;
use regex::{Regex, regex};

/// The variables that each message uses, and its text.
fn messages(path: &Path) -> BTreeMap<String, (BTreeSet<String>, String)> {
    let text = fs::read_to_string(path).unwrap();
    let entry = Regex::new(r"(?m)^([a-z0-9-]+) =(.*(?:\n +.*)*)").unwrap();
    let variable = Regex::new(r"\{ \$(\w+) \}").unwrap();
    let variables = |body: &str| variable.captures_iter(body).map(|it| it[1].to_owned()).collect();
    entry
        .captures_iter(&text)
        .map(|it| (it[1].to_owned(), (variables(&it[2]), it[2].to_owned())))
        .collect()
}

fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The message that each variant needs, for the enums that are worded by name, and its fields.
fn of_variants(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let kebab = |name: &str| regex!(r"\B[A-Z]").replace_all(name, "-$0").to_lowercase();
    let mut needed = BTreeMap::new();
    for found in regex!(r"(?s)\npub enum (\w+) \{.*?\n\}").captures_iter(code) {
        let kind = kebab(&found[1]);
        if code.contains(&format!("worded(\"{kind}\"")) {
            for variant in syn::parse_str::<syn::ItemEnum>(&found[0]).unwrap().variants {
                let fields = variant.fields.iter().map(|it| it.ident.as_ref().unwrap().to_string());
                let id = format!("{kind}-{}", kebab(&variant.ident.to_string()));
                needed.insert(id, fields.collect());
            }
        }
    }
    needed
}

#[test]
fn no_translation_is_missing() {
    let has_words = Regex::new(r"(?:^|[^$\w-])[a-z]{3}").unwrap();
    let asked_for = Regex::new(r#"(?:say!\(|\.text\(\s*[\w.:()]+,)\s*"([a-z-]+)""#).unwrap();
    for package in ["xtask", "crates/gridcore", "crates/boj16946", "crates/boj14502"] {
        let folder = root().join(package);
        let [english, korean] =
            ["en", "ko"].map(|tag| messages(&folder.join(format!("messages/{tag}.ftl"))));
        // The English help stands in the flags' own comments.
        let is_shared = |id: &&String| !id.starts_with("help-") && !id.starts_with("usage-");
        assert!(english.keys().eq(korean.keys().filter(is_shared)), "{package} has different ids");
        let code = code(&folder.join("src"));
        let variants = of_variants(&code);
        for (id, fields) in &variants {
            assert!(english.get(id).is_some_and(|it| it.0.is_subset(fields)), "{id} does not fit");
        }
        for (id, (variables, text)) in &english {
            let (its_variables, translation) = &korean[id];
            assert_eq!(variables, its_variables, "in {id} of {package}");
            let is_korean = translation.contains(|c| ('가'..='힣').contains(&c));
            assert!(is_korean || !has_words.is_match(text), "{id} of {package} is not translated");
            let name = id.strip_prefix("fix-").unwrap_or(id);
            assert!(
                code.contains(&format!("\"{name}\""))
                    || id.starts_with("shape-")
                    || variants.contains_key(id),
                "{id} of {package} is never used"
            );
        }
        let code = Vec::from_iter(code.lines().filter(|line| !line.starts_with("//!"))).join("\n");
        for found in asked_for.captures_iter(&code) {
            assert!(korean.contains_key(&found[1]), "{package} has no message {}", &found[1]);
        }
    }
}
