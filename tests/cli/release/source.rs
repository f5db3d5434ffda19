//! Reads the crate's source as far as it takes to say which module uses what.

use std::collections::HashMap;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::{files_in, project};

/// The parts of `a::b::c`.
pub type ItemPath = Vec<String>;

/// One file of `src`, without its tests.
#[derive(Default)]
pub struct Module {
    /// From the crate's root.
    pub name: ItemPath,
    pub text: String,
    /// Every path in its code, with `a::{b, c}` spelt out as two. A single name is a path too.
    pub paths: Vec<ItemPath>,
    /// What it only hands on, with `pub use`.
    exports: Vec<ItemPath>,
}

impl Module {
    pub fn parse(name: &str, text: &str) -> Self {
        let name = name.split('/').filter(|&part| part != "mod").map(String::from).collect();
        let mut module = Self { name, ..Self::default() };
        module.read(text.parse().unwrap(), &[], false);
        module.text = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
        module
    }

    fn read(&mut self, tokens: TokenStream, prefix: &[String], is_export: bool) {
        let tokens = Vec::from_iter(tokens);
        let mut rest = tokens.as_slice();
        let mut in_export = is_export;
        while let [first, after @ ..] = rest {
            rest = after;
            match first {
                TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                    let ends_item = |token| is_punct(token, ';') || braces(token).is_some();
                    rest = rest.iter().position(ends_item).map_or(&[], |end| &rest[end + 1..]);
                }
                TokenTree::Group(group) => self.read(group.stream(), &[], false),
                TokenTree::Ident(word) if word == "pub" => {
                    in_export = rest.iter().take(2).any(|token| token.to_string() == "use");
                }
                TokenTree::Ident(word) => {
                    let mut path = [prefix, &[word.to_string()]].concat();
                    while let [one, two, next, after @ ..] = rest
                        && is_punct(one, ':')
                        && is_punct(two, ':')
                    {
                        rest = after;
                        match braces(next) {
                            Some(list) => self.read(list, &std::mem::take(&mut path), in_export),
                            None => path.push(next.to_string()),
                        }
                    }
                    if !path.is_empty() {
                        if in_export { &mut self.exports } else { &mut self.paths }.push(path);
                    }
                }
                _ if is_punct(first, ';') => in_export = false,
                _ => {}
            }
        }
    }
}

fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

fn braces(token: &TokenTree) -> Option<TokenStream> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group.stream()),
        _ => None,
    }
}

pub struct Source(HashMap<ItemPath, Module>);

impl Source {
    pub fn new(modules: impl IntoIterator<Item = Module>) -> Self {
        Self(modules.into_iter().map(|module| (module.name.clone(), module)).collect())
    }

    /// Every module but the crate's two roots and those that hold tests.
    pub fn of_crate() -> Self {
        let root = project("src");
        Self::new(files_in(&root, "rs").iter().filter_map(|file| {
            let name = file.strip_prefix(&root).unwrap().with_extension("");
            let name = name.to_str().unwrap().replace('\\', "/");
            let is_left_out = ["lib", "main"].contains(&name.as_str())
                || ["tests", "testing"].iter().any(|ending| name.ends_with(ending));
            (!is_left_out).then(|| Module::parse(&name, &std::fs::read_to_string(file).unwrap()))
        }))
    }

    pub fn modules(&self) -> impl Iterator<Item = &Module> {
        self.0.values()
    }

    /// Each module of the crate, with each one that defines something that it uses.
    pub fn uses(&self) -> impl Iterator<Item = (&ItemPath, &ItemPath)> {
        self.modules().flat_map(|module| {
            let paths = module.paths.iter().filter(|path| path.len() > 1);
            paths.filter_map(|path| Some((&module.name, self.definer(module, path)?)))
        })
    }

    /// Follows a path from a module, through any `pub use`. There is none for a path into another crate.
    fn definer(&self, from: &Module, path: &[String]) -> Option<&ItemPath> {
        let mut place = from.name.clone();
        for (index, part) in path.iter().enumerate() {
            match part.as_str() {
                "crate" => place.clear(),
                "super" => place.truncate(place.len() - 1),
                "self" => {}
                _ if self.0.contains_key(&[&place[..], std::slice::from_ref(part)].concat()) => {
                    place.push(part.clone());
                }
                _ if index == 0 => return None,
                _ => {
                    let module = self.0.get(&place)?;
                    let export = module.exports.iter().find(|export| export.last() == Some(part));
                    return export.map_or(Some(&module.name), |export| self.definer(module, export));
                }
            }
        }
        self.0.get(&place).map(|module| &module.name)
    }
}
