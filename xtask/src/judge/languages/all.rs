//! Every language, and how a name or a path tells one.

use std::path::Path;

use super::language::Language;
use super::{c_family, java, javascript, kotlin, python, rust};

pub static ALL: [&Language; 8] = [
    &c_family::C,
    &c_family::CPP,
    &rust::RUST,
    &java::JAVA,
    &kotlin::KOTLIN,
    &python::PYTHON,
    &python::PYPY,
    &javascript::JAVASCRIPT,
];

/// For a command in no language that we know. It may be a script that starts any runtime.
pub static UNKNOWN: Language = Language {
    out_of_memory: &["std::bad_alloc", "memory allocation of", "MemoryError", "heap out of memory"],
    ..Language::PLAIN
};

/// By its own name, an extension or an interpreter.
pub fn named(name: &str) -> Option<&'static Language> {
    let name = name.to_lowercase();
    let by_name = ALL.into_iter().find(|language| language.name == name);
    by_name.or(with_extension(&name)).or(of_interpreter(Path::new(&name)))
}

/// By its extension. BaekjoonHub can sort sources by runtime, as in `PyPy3/백준/`.
pub fn of_source(path: &Path) -> Option<&'static Language> {
    let language = with_extension(&path.extension()?.to_str()?.to_lowercase())?;
    let is_a_folder = |other: &&Language| {
        let mut folders = path.ancestors().skip(1).filter_map(|it| it.file_name()?.to_str());
        folders.any(|folder| folder.trim_end_matches('3') == other.title)
    };
    Some(language.quicker.filter(is_a_folder).unwrap_or(language))
}

fn with_extension(extension: &str) -> Option<&'static Language> {
    ALL.into_iter().find(|language| language.extensions.contains(&extension))
}

pub fn of_interpreter(program: &Path) -> Option<&'static Language> {
    let stem = program.file_stem()?.to_str()?;
    let name = stem.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    ALL.into_iter().find(|language| language.interpreters.contains(&name))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// The seconds and the megabytes of a language, where a statement gives 2 s and so much memory.
    fn limits(name: &str, megabytes: u64) -> (u64, u64) {
        let stated = gridcore::study::Limits { time: Duration::from_secs(2), megabytes };
        let limits = named(name).unwrap().limits(stated);
        (limits.time.as_secs(), limits.memory_bytes >> 20)
    }

    #[test]
    fn allowances_are_bojs() {
        let limits = |name| limits(name, 512);
        assert_eq!(["c", "C++", "rust"].map(limits), [(2, 512), (2, 512), (2, 528)]);
        assert_eq!(["java", "kotlin"].map(limits), [(5, 1040); 2]);
        assert_eq!(["python3", "pypy3", "node"].map(limits), [(8, 1056), (8, 1152), (8, 1024)]);
    }

    #[test]
    fn a_small_limit_has_a_floor_unless_it_is_on_the_heap() {
        assert_eq!(["cpp", "node", "java"].map(|name| limits(name, 4).1), [64, 64, 24]);
    }

    #[test]
    fn the_grammars_have_the_shared_rules_but_for_these() {
        let lacking = [
            ("cpp", "augmented_assignment_expression"),
            ("java", "augmented_assignment_expression subscript_expression"),
            ("javascript", ""),
            (
                "python",
                "do_statement binary_expression assignment_expression \
                augmented_assignment_expression update_expression subscript_expression",
            ),
        ];
        for (name, lacks) in lacking {
            let idioms = named(name).unwrap().idioms.unwrap();
            let grammar = tree_sitter::Language::from(idioms.grammar.language);
            let shared = crate::judge::syntax::SHARED_KINDS.iter().flat_map(|it| it.1.split(' '));
            let missing =
                Vec::from_iter(shared.filter(|it| grammar.id_for_node_kind(it, true) == 0));
            assert_eq!(missing.join(" "), lacks, "{name}");
        }
    }

    #[test]
    fn the_grammars_have_the_rules_that_we_name() {
        for idioms in ALL.iter().filter_map(|language| language.idioms) {
            let grammar = tree_sitter::Language::from(idioms.grammar.language);
            for rule in idioms.grammar.kinds.iter().flat_map(|(_, rules)| rules.split(' ')) {
                assert_ne!(grammar.id_for_node_kind(rule, true), 0, "{rule}");
            }
        }
    }
}
