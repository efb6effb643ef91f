//! Why nothing can be judged with a folder.

use super::layout::Layout;
use crate::files;
use crate::messages::say;

/// Why no output could be told right or wrong.
pub fn of_checking(layout: &Layout, has_tolerance: bool) -> Option<String> {
    let folder = layout.folder.display();
    if layout.is_interactive {
        return Some(say!("folder-interactive", folder));
    }
    if let Some(checker) = &layout.checker {
        let path = checker.path.display();
        let install = checker.language.install.for_this_system();
        let is_missing = !checker.language.is_installed();
        return is_missing.then(|| say!("folder-needs-compiler", path, install));
    }
    if has_tolerance {
        return None;
    }
    match layout.foreign.iter().find(|path| files::file_name(path).starts_with("checker")) {
        Some(path) => Some(say!("folder-unknown-language", path = path.display())),
        None => layout.metadata.is_special_judge.then(|| say!("folder-no-checker", folder)),
    }
}

/// Why there is nothing to run a program on.
pub fn of_inputs(layout: &Layout, is_samples_only: bool) -> Option<String> {
    let folder = layout.folder.display();
    let has_answers = layout.tests.iter().any(|test| test.answer.is_some());
    let has_generators = !layout.generators.is_empty() || !layout.single_generators.is_empty();
    let has_inputs = has_generators || !layout.tests.is_empty() || layout.validator.is_some();
    if is_samples_only && !has_answers {
        Some(say!("folder-no-samples", folder))
    } else if layout.metadata.output_only {
        layout.solutions.is_empty().then(|| say!("folder-no-solution", folder))
    } else {
        (!has_inputs).then(|| say!("folder-no-cases", folder))
    }
}
