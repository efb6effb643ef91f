//! What a build depends on beside its own files.

use std::env;
use std::path::PathBuf;
use std::sync::OnceLock;

use ignore::WalkBuilder;
use regex::regex;

use super::all::ALL;
use crate::judge::cache::Key;

const SEARCH_PATHS: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

/// A key that changes when any language's tool is installed, updated or chosen otherwise, and with
/// any file that the user's settings hand to a compiler.
pub fn tools_key() -> Key {
    static OF_TOOLS: OnceLock<Key> = OnceLock::new();
    let of_tools = OF_TOOLS.get_or_init(|| {
        let mut key = Key::new("tools");
        for language in ALL {
            key = key.and_value(&language.tool.command());
            for path in language.tool.paths() {
                key = key.and_stamp_of(&path.canonicalize().unwrap_or(path));
            }
        }
        for place in places_that_compilers_are_given() {
            key = key.and(place.as_os_str().as_encoded_bytes());
            let mut walk = WalkBuilder::new(place);
            walk.standard_filters(false).follow_links(true).sort_by_file_name(Ord::cmp);
            for entry in walk.build().flatten() {
                key = key.and_stamp_of(entry.path());
            }
        }
        key
    });
    of_tools.clone()
}

/// The files and folders in the search paths, and in flags such as `CC="gcc -I/headers"`. A relative
/// path leads into the build's own folder.
fn places_that_compilers_are_given() -> Vec<PathBuf> {
    let mut places = Vec::new();
    for paths in SEARCH_PATHS.iter().filter_map(env::var_os) {
        places.extend(env::split_paths(&paths));
    }
    for language in ALL {
        for flag in language.tool.command().arguments() {
            let flag = flag.to_string_lossy();
            let value = regex!(r"^(?:@|-[ILB]|-[a-z-]+=?)").replace(&flag, "");
            places.push(PathBuf::from(&*value));
        }
    }
    places.retain(|place| place.is_absolute());
    places
}
