//! Keeps a child from writing outside its folders. A kernel without Landlock enforces nothing.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, path_beneath_rules,
};

pub fn rules<'a>(folders: impl Iterator<Item = &'a PathBuf>) -> io::Result<RulesetCreated> {
    // The third version is the first to cover truncating a file.
    let writing = AccessFs::from_write(ABI::V3);
    let paths = folders.map(PathBuf::as_path).chain([Path::new("/dev/null")]);
    let created = Ruleset::default().handle_access(writing).and_then(Ruleset::create);
    created
        .and_then(|rules| rules.add_rules(path_beneath_rules(paths, writing)))
        .map_err(io::Error::other)
}

/// It allocates nothing, so it may run between `fork` and `exec`.
pub fn enforce(rules: RulesetCreated) -> io::Result<()> {
    rules.restrict_self().map(drop).map_err(|_| io::ErrorKind::PermissionDenied.into())
}
