//! Puts a module tree into one text, without its tests, its features and its manual.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta};

use super::edit::{self, Edit};
use crate::files;

/// The file at `path`, with the files of its modules in their places.
pub fn module(path: &Path) -> Result<String> {
    let source = without_manual(&files::read_text(path)?);
    let file = edit::parse(&source).with_context(|| format!("cannot parse {}", path.display()))?;
    let is_root = ["lib.rs", "mod.rs"].contains(&files::file_name(path).as_str());
    let folder = if is_root { path.with_file_name("") } else { path.with_extension("") };

    let mut optional = OptionalItems { source: &source, edits: Vec::new() };
    optional.visit_file(&file);
    let mut edits = optional.edits;
    // Modules move below the file's own items, so that the important ones still come first.
    let mut modules = String::new();
    for item in &file.items {
        let Item::Mod(declared) = item else { continue };
        let (Some(semicolon), false) = (declared.semi, is_optional(&declared.attrs)) else {
            continue;
        };
        let single_file = folder.join(format!("{}.rs", declared.ident));
        let child = if single_file.exists() {
            single_file
        } else {
            single_file.with_extension("").join("mod.rs")
        };
        let header = &source[item.span().byte_range().start..semicolon.span.byte_range().start];
        modules += &format!("\n{header} {{\n{}}}\n", module(&child)?);
        edits.push(Edit::remove(&source, item.span().byte_range()));
    }
    Ok(edit::apply(&source, edits) + &modules)
}

/// Whether an item is only for tests, or only with a cargo feature.
fn is_optional(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string();
            condition == "test" || condition.starts_with("feature")
        }
        _ => false,
    })
}

struct OptionalItems<'a> {
    source: &'a str,
    edits: Vec<Edit>,
}

impl OptionalItems<'_> {
    fn remove_if_optional(&mut self, item: &impl Spanned) {
        let range = item.span().byte_range();
        if starts_optional(&self.source[range.clone()]) {
            self.edits.push(Edit::remove(self.source, range));
        }
    }
}

/// Whether the attributes that `item` starts with make it optional.
fn starts_optional(item: &str) -> bool {
    let attributes = |input: syn::parse::ParseStream| {
        Ok((input.call(Attribute::parse_outer)?, input.parse::<TokenStream>()?))
    };
    syn::parse::Parser::parse_str(attributes, item)
        .is_ok_and(|(attributes, _)| is_optional(&attributes))
}

impl<'ast> Visit<'ast> for OptionalItems<'_> {
    fn visit_item(&mut self, item: &'ast Item) {
        self.remove_if_optional(item);
        visit::visit_item(self, item);
    }

    fn visit_impl_item(&mut self, item: &'ast syn::ImplItem) {
        self.remove_if_optional(item);
    }
}

/// Cuts each doc comment at its first example or heading. Pictures in `text` blocks stay.
fn without_manual(source: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    let (mut in_picture, mut cutting) = (false, false);
    for line in source.lines() {
        let doc = doc_text(line);
        match doc {
            None => (in_picture, cutting) = (false, false),
            Some("```text") => in_picture = true,
            Some("```") if in_picture => in_picture = false,
            Some(text)
                if !in_picture
                    && !cutting
                    && (text.starts_with("```") || text.starts_with("# ")) =>
            {
                cutting = true;
                while kept.last().is_some_and(|line| doc_text(line) == Some("")) {
                    kept.pop();
                }
            }
            Some(_) => {}
        }
        if !cutting {
            kept.push(line);
        }
    }
    kept.join("\n") + "\n"
}

fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("///").or(line.strip_prefix("//!")).map(str::trim)
}

/// A library as the root of a binary: without its own docs, and with nothing public, since rustc
/// never calls a public item unused.
pub fn as_root(library: &str) -> Result<String> {
    let items = library.split_inclusive('\n').skip_while(|line| line.starts_with("//!"));
    let items: String = items.collect();
    let public = edit::parse(&items)?.items.into_iter().filter_map(|item| {
        let (Item::Const(syn::ItemConst { vis, .. })
        | Item::Enum(syn::ItemEnum { vis, .. })
        | Item::Fn(syn::ItemFn { vis, .. })
        | Item::Mod(syn::ItemMod { vis, .. })
        | Item::Static(syn::ItemStatic { vis, .. })
        | Item::Struct(syn::ItemStruct { vis, .. })
        | Item::Trait(syn::ItemTrait { vis, .. })
        | Item::Type(syn::ItemType { vis, .. })
        | Item::Use(syn::ItemUse { vis, .. })) = item
        else {
            return None;
        };
        let syn::Visibility::Public(keyword) = vis else { return None };
        let keyword = keyword.span.byte_range();
        Some(Edit { range: keyword.start..keyword.end + 1, text: String::new() })
    });
    Ok(edit::apply(&items, public.collect()))
}

/// Replaces the first segment of paths: each pair is a name and what it becomes.
pub fn reroot(source: &str, roots: &[(&str, &str)]) -> Result<String> {
    fn walk(tokens: TokenStream, roots: &[(&str, &str)], edits: &mut Vec<Edit>) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is_colon = |index: usize| matches!(tokens.get(index), Some(TokenTree::Punct(mark)) if mark.as_char() == ':');
        for (index, token) in tokens.iter().enumerate() {
            let starts_path = is_colon(index + 1)
                && is_colon(index + 2)
                && !(index > 1 && is_colon(index - 1) && is_colon(index - 2));
            match token {
                TokenTree::Group(group) => walk(group.stream(), roots, edits),
                TokenTree::Ident(name) if starts_path => {
                    let root = roots.iter().find(|(old, _)| name == old);
                    edits.extend(root.map(|(_, new)| Edit {
                        range: name.span().byte_range(),
                        text: (*new).to_owned(),
                    }));
                }
                _ => {}
            }
        }
    }
    let mut edits = Vec::new();
    walk(source.parse().map_err(|error| anyhow!("{error}"))?, roots, &mut edits);
    Ok(edit::apply(source, edits))
}
