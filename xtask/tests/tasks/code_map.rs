//! What the code map in `xtask/README.md` says of the source.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use syn::{Item, UseTree, Visibility};

use crate::common::root;

/// Such as `["judge", "verdict", "shrink"]`, and perhaps an item's name after that.
type ModulePath = Vec<String>;

/// Every file's items, but for its tests.
struct Modules(BTreeMap<ModulePath, Vec<Item>>);

impl Modules {
    fn read() -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add(Vec::new(), &root().join("xtask/src/lib.rs"));
        modules
    }

    fn add(&mut self, path: ModulePath, file: &Path) {
        let items = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items;
        for item in &items {
            let Item::Mod(child) = item else { continue };
            if !child.attrs.is_empty() {
                // It is built for tests, or for one system.
                continue;
            }
            let name = child.ident.to_string();
            let folder = file.parent().unwrap();
            let files = [folder.join(format!("{name}.rs")), folder.join(&name).join("mod.rs")];
            if let Some(file) = files.iter().find(|file| file.exists()) {
                self.add([&path[..], &[name]].concat(), file);
            }
        }
        self.0.insert(path, items);
    }

    /// The full paths of all that a module imports.
    fn imports(&self, module: &[String]) -> Vec<ModulePath> {
        let mut paths = Vec::new();
        for item in &self.0[module] {
            if let Item::Use(import) = item {
                flatten(&import.tree, module.to_vec(), &mut paths);
            }
        }
        paths
    }

    /// The module that defines what a path names. `pub use` only passes a name on.
    fn home_of(&self, path: &[String]) -> Option<ModulePath> {
        if self.0.contains_key(path) {
            return Some(path.to_vec());
        }
        let (name, module) =
            path.split_last().filter(|(_, module)| self.0.contains_key(*module))?;
        let is_passed_on = |import: &ModulePath| import.last() == Some(name) && import != path;
        match self.imports(module).into_iter().find(is_passed_on) {
            Some(import) => self.home_of(&import),
            None => Some(module.to_vec()),
        }
    }

    fn dependencies(&self, module: &[String]) -> BTreeSet<ModulePath> {
        let homes = self.imports(module).into_iter().filter_map(|path| self.home_of(&path));
        homes.filter(|home| home != module).collect()
    }
}

fn flatten(tree: &UseTree, mut path: ModulePath, paths: &mut Vec<ModulePath>) {
    let mut follow = |segment: &syn::Ident| match &*segment.to_string() {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.to_owned()),
    };
    match tree {
        UseTree::Path(step) => {
            follow(&step.ident);
            return flatten(&step.tree, path, paths);
        }
        UseTree::Group(group) => {
            return group.items.iter().for_each(|tree| flatten(tree, path.clone(), paths));
        }
        UseTree::Name(name) => follow(&name.ident),
        UseTree::Rename(rename) => follow(&rename.ident),
        UseTree::Glob(_) => {}
    }
    paths.push(path);
}

/// The shortest way from a module back to itself.
fn circle_through(
    start: &ModulePath,
    needs: &BTreeMap<&ModulePath, BTreeSet<ModulePath>>,
) -> Option<Vec<ModulePath>> {
    let mut ways = VecDeque::from([vec![start.clone()]]);
    let mut seen = BTreeSet::new();
    while let Some(way) = ways.pop_front() {
        for next in &needs[way.last()?] {
            if next == start {
                return Some(way);
            }
            if seen.insert(next) {
                ways.push_back(way.iter().chain([next]).cloned().collect());
            }
        }
    }
    None
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = Modules::read();
    let needs = BTreeMap::from_iter(modules.0.keys().map(|it| (it, modules.dependencies(it))));
    assert!(needs.values().flatten().count() > 500);
    let circles = needs.keys().filter_map(|module| circle_through(module, &needs));
    let text = |circle: Vec<ModulePath>| circle.iter().map(|it| it.join("::")).join(" → ");
    let circles = circles.map(text).join("\n");
    assert!(circles.is_empty(), "\n{circles}");
}

#[test]
fn no_two_public_types_of_the_judge_have_one_name() {
    let mut homes = BTreeMap::<String, Vec<String>>::new();
    for (module, items) in Modules::read().0 {
        for item in items.iter().filter(|_| module.first().is_some_and(|top| top != "tasks")) {
            let (visibility, name) = match item {
                Item::Struct(it) => (&it.vis, &it.ident),
                Item::Enum(it) => (&it.vis, &it.ident),
                Item::Trait(it) => (&it.vis, &it.ident),
                Item::Type(it) => (&it.vis, &it.ident),
                _ => continue,
            };
            if !matches!(visibility, Visibility::Inherited) {
                homes.entry(name.to_string()).or_default().push(module.join("::"));
            }
        }
    }
    assert!(homes.len() > 100);
    homes.retain(|_, homes| homes.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn the_map_has_every_part_of_the_judge_and_no_file_that_is_gone() {
    let map = fs::read_to_string(root().join("xtask/README.md")).unwrap();
    for entry in fs::read_dir(root().join("xtask/src/judge")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name == "mod.rs" || map.contains(&format!("`{name}")), "{name}");
    }
    let files = ignore::Walk::new(root().join("xtask")).map(|entry| entry.unwrap().into_path());
    let files: Vec<PathBuf> = files.collect();
    for found in regex::regex!(r"`([\w/]+\.(?:rs|h))`").captures_iter(&map) {
        assert!(files.iter().any(|file| file.ends_with(&found[1])), "{}", &found[1]);
    }
}
