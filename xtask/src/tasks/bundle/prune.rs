//! Removes what the solver does not need. rustc says what that is, round after round, until it has
//! nothing left to warn of.

use std::ops::Range;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ImplItem, Item, UseTree};

use super::edit::{self, Edit};
use crate::files;
use crate::process::tool;

const MAX_ROUNDS: usize = 30;
const ALLOW_DEAD_CODE: &str = "#[allow(dead_code)]\n";

pub fn prune(mut source: String, file: &Path) -> Result<String> {
    for round in 0..MAX_ROUNDS {
        let diagnostics = compile(&source, file)?;
        let has_errors = diagnostics.iter().any(|found| found.level == DiagnosticLevel::Error);
        let findings =
            diagnostics.iter().filter(|found| found.level == DiagnosticLevel::Error || !has_errors);
        let findings: Vec<Finding> = findings.flat_map(Finding::all_in).collect();
        // Before anything is removed, an error is the source's own.
        let edits =
            if has_errors && round == 0 { Vec::new() } else { Pruner::edits(&source, &findings)? };
        if edits.is_empty() && has_errors {
            let messages: String =
                diagnostics.into_iter().filter_map(|found| found.rendered).collect();
            bail!(
                "the bundle does not build; can it do with std and gridcore alone?\n{}",
                messages.trim_end()
            );
        }
        if edits.is_empty() {
            return Ok(source);
        }
        source = edit::apply(&source, edits);
    }
    bail!("the bundle still has unused code after {MAX_ROUNDS} rounds")
}

fn compile(source: &str, file: &Path) -> Result<Vec<Diagnostic>> {
    files::write(file, source)?;
    let output = Command::new(tool("RUSTC", "rustc"))
        .args(["--edition", "2021", "--emit=metadata", "--error-format=json", "-o"])
        .args([&file.with_extension("rmeta"), file])
        .output()
        .context("cannot run rustc")?;
    Ok(String::from_utf8_lossy(&output.stderr)
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect())
}

/// A place that rustc points at.
struct Finding {
    kind: Kind,
    range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    DeadCode,
    UnusedImport,
    /// A name whose item was removed in an earlier round.
    Unresolved,
}

impl Finding {
    fn all_in(diagnostic: &Diagnostic) -> Vec<Self> {
        let kind = match diagnostic.code.as_ref().map(|code| code.code.as_str()) {
            Some("dead_code" | "unused_macros") => Kind::DeadCode,
            Some("unused_imports") => Kind::UnusedImport,
            Some("E0405" | "E0412" | "E0425" | "E0432") => Kind::Unresolved,
            _ => return Vec::new(),
        };
        let spans = diagnostic.spans.iter().filter(|span| span.is_primary);
        spans
            .map(|span| Self { kind, range: span.byte_start as usize..span.byte_end as usize })
            .collect()
    }
}

struct Pruner<'a> {
    source: &'a str,
    findings: &'a [Finding],
    edits: Vec<Edit>,
}

impl<'a> Pruner<'a> {
    fn edits(source: &'a str, findings: &'a [Finding]) -> Result<Vec<Edit>> {
        let mut pruner = Self { source, findings, edits: Vec::new() };
        pruner.visit_file(&edit::parse(source)?);
        Ok(pruner.edits)
    }

    fn is_flagged(&self, kind: Kind, place: Range<usize>) -> bool {
        self.findings.iter().any(|found| {
            found.kind == kind && found.range.start < place.end && place.start < found.range.end
        })
    }

    fn is_dead(&self, name: &syn::Ident) -> bool {
        self.is_flagged(Kind::DeadCode, name.span().byte_range())
    }

    fn remove(&mut self, node: &impl Spanned) {
        self.edits.push(Edit::remove(self.source, node.span().byte_range()));
    }

    fn is_unneeded(&self, item: &Item) -> bool {
        match item {
            Item::Const(item) => self.is_dead(&item.ident),
            Item::Enum(item) => self.is_dead(&item.ident),
            Item::Fn(item) => self.is_dead(&item.sig.ident),
            Item::Macro(item) => item.ident.as_ref().is_some_and(|name| self.is_dead(name)),
            Item::Static(item) => self.is_dead(&item.ident),
            Item::Struct(item) => self.is_dead(&item.ident),
            Item::Trait(item) => self.is_dead(&item.ident),
            Item::Type(item) => self.is_dead(&item.ident),
            Item::Use(item) => self.imports_nothing(&item.tree),
            Item::Mod(item) => item.content.as_ref().is_some_and(|(_, items)| items.is_empty()),
            Item::Impl(item) => {
                let header = item.impl_token.span.byte_range().start
                    ..item.brace_token.span.open().byte_range().start;
                self.is_flagged(Kind::Unresolved, header)
                    || item.trait_.is_none() && item.items.is_empty()
            }
            _ => false,
        }
    }

    fn imports_nothing(&self, tree: &UseTree) -> bool {
        match tree {
            UseTree::Path(path) => {
                self.is_missing_module(&path.ident) || self.imports_nothing(&path.tree)
            }
            UseTree::Group(group) => group.items.iter().all(|tree| self.imports_nothing(tree)),
            leaf => [Kind::UnusedImport, Kind::Unresolved]
                .into_iter()
                .any(|kind| self.is_flagged(kind, leaf.span().byte_range())),
        }
    }

    fn is_missing_module(&self, name: &syn::Ident) -> bool {
        let end = name.span().byte_range().end;
        self.findings.iter().any(|found| found.kind == Kind::Unresolved && found.range.end == end)
    }
}

impl<'ast> Visit<'ast> for Pruner<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        if self.is_unneeded(item) {
            return self.remove(item);
        }
        // Fields, variants and a trait's methods cannot go without changing the code that stays.
        let name = match item {
            Item::Struct(item) => Some(item.ident.span()),
            Item::Enum(item) => Some(item.ident.span()),
            Item::Trait(item) => Some(item.ident.span()),
            _ => None,
        };
        if let Some(name) =
            name.filter(|_| self.is_flagged(Kind::DeadCode, item.span().byte_range()))
        {
            let line_start =
                self.source[..name.byte_range().start].rfind('\n').map_or(0, |end| end + 1);
            self.edits.push(Edit::insert(line_start, ALLOW_DEAD_CODE));
        }
        visit::visit_item(self, item);
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        match item {
            ImplItem::Fn(function) if self.is_dead(&function.sig.ident) => self.remove(item),
            ImplItem::Const(constant) if self.is_dead(&constant.ident) => self.remove(item),
            _ => visit::visit_impl_item(self, item),
        }
    }

    fn visit_use_group(&mut self, group: &'ast syn::UseGroup) {
        for tree in &group.items {
            if self.imports_nothing(tree) { self.remove(tree) } else { self.visit_use_tree(tree) }
        }
    }
}
