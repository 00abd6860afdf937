//! The template in `po/` lists the phrases of the code, and each translation is complete.
//!
//! `po/update` rewrites the template by running the first test with `UPDATE_TEMPLATE` set.

use polib::catalog::Catalog;
use polib::message::{Message, MessageView};
use polib::po_file;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const TEMPLATE: &str = "po/igroteka.pot";
const PACKAGING: &str = "packaging/phrases.sh";

#[test]
fn the_template_lists_the_phrases_of_the_code() {
    let mut found = packaging_phrases();
    for path in ["src", "games"].into_iter().flat_map(|folder| files(Path::new(folder), "rs")) {
        let source = fs::read_to_string(&path).unwrap();
        let is_test = path.iter().any(|part| part.to_string_lossy().starts_with("tests"));
        let code = source.split("#[cfg(test)]\nmod tests {").next().filter(|_| !is_test);
        let mut own = Vec::new();
        extract(code.unwrap_or_default().parse().unwrap(), false, "", &mut own);
        found.extend(own.into_iter().map(|it| Found { place: path.display().to_string(), ..it }));
    }
    let mut template = Catalog::new(read(TEMPLATE).metadata);
    list(&found, &mut template);
    if std::env::var_os("UPDATE_TEMPLATE").is_some() {
        po_file::write_to_file(&template, Path::new(TEMPLATE)).unwrap();
    }
    assert_same_phrases(&template, TEMPLATE);
}

#[test]
fn each_translation_has_every_phrase_with_its_placeholders() {
    let translations = files(Path::new("po"), "po");
    assert!(!translations.is_empty());
    for path in translations {
        let (path, catalog) = (path.to_str().unwrap(), read(&path));
        assert_same_phrases(&read(TEMPLATE), path);
        for message in catalog.messages() {
            let english = message.msgid_plural().unwrap_or(message.msgid());
            assert!(message.is_translated() && !message.is_fuzzy(), "{path} lacks {english:?}");
            let forms = match message.msgstr() {
                Ok(text) => vec![text.to_owned()],
                Err(_) => message.msgstr_plural().unwrap().clone(),
            };
            for form in forms {
                assert_eq!(placeholders(&form), placeholders(english), "{path}: {form:?}");
            }
        }
    }
}

#[test]
fn each_translation_has_only_letters_of_the_typeface_and_facts_that_can_be_used() {
    let font = fs::read("assets/font/Manrope-Medium.ttf").unwrap();
    let font = fontdue::Font::from_bytes(font, Default::default()).unwrap();
    for path in files(Path::new("po"), "po") {
        for message in read(&path).messages() {
            let text = message
                .msgstr()
                .map_or_else(|_| message.msgstr_plural().unwrap().join(" "), str::to_owned);
            let missing = text.chars().find(|&it| !it.is_whitespace() && !font.has_glyph(it));
            assert_eq!(missing, None, "{path:?}: {text}");
            // Their notes list what they may be.
            if let Some("card letters" | "first day of the week") = message.msgctxt() {
                let note = message.extracted_comments().replace('\n', " ");
                assert!(
                    note.contains(&format!("\"{text}\"")) || note.contains(&format!("{text} for")),
                    "{path:?}: {text}"
                );
            }
        }
    }
}

fn read(path: impl AsRef<Path>) -> Catalog {
    po_file::parse(path.as_ref()).unwrap()
}

fn assert_same_phrases(expected: &Catalog, path: &str) {
    let keys = |catalog: &Catalog| -> BTreeSet<String> {
        let key = |it: &dyn MessageView| {
            format!("{:?} {:?} {:?}", it.msgctxt(), it.msgid(), it.msgid_plural().ok())
        };
        catalog.messages().map(key).collect()
    };
    let (expected, listed) = (keys(expected), keys(&read(path)));
    let wrong: Vec<_> = expected.symmetric_difference(&listed).collect();
    assert!(wrong.is_empty(), "{path} is out of date, so run po/update: {wrong:#?}");
}

/// The indexes of the values that a text shows.
fn placeholders(text: &str) -> BTreeSet<usize> {
    let mut in_order = 0..;
    let insides = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
    insides.filter_map(|it| if it.is_empty() { in_order.next() } else { it.parse().ok() }).collect()
}

/// The files with an extension under a folder, in order.
fn files(path: &Path, extension: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        let is_wanted = path.extension().is_some_and(|other| other == extension);
        return is_wanted.then(|| path.to_owned()).into_iter().collect();
    };
    let paths: BTreeSet<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.iter().flat_map(|path| files(path, extension)).collect()
}

/// A phrase of the code, with what a translator is told of it.
#[derive(Default)]
struct Found {
    context: String,
    /// The phrase, or a plural's two forms.
    english: Vec<String>,
    note: String,
    place: String,
}

/// Lists the phrases, each once, with the notes and the files of all its uses.
fn list(found: &[Found], template: &mut Catalog) {
    for Found { context, english, .. } in found {
        let uses = found.iter().filter(|it| it.english == *english && it.context == *context);
        let gather = |part: fn(&Found) -> &str| {
            let parts: BTreeSet<_> = uses.clone().map(part).filter(|it| !it.is_empty()).collect();
            parts.into_iter().collect::<Vec<_>>().join("\n")
        };
        let mut message = Message::build_singular();
        if let [_, plural] = &english[..] {
            message = Message::build_plural();
            message.with_msgid_plural(plural.clone()).with_msgstr_plural(vec![String::new(); 2]);
        }
        message.with_msgid(english[0].clone()).with_msgctxt(context.clone());
        message.with_extracted_comments(gather(|it| it.note.trim()));
        template.append_or_update(message.with_source(gather(|it| &it.place)).done());
    }
}

/// The phrases of the web page and the system's menus, each with the comment above it.
fn packaging_phrases() -> Vec<Found> {
    let script = fs::read_to_string(PACKAGING).unwrap();
    let phrase = |(above, line): (&str, &str)| {
        let english = line.strip_prefix("PHRASE_")?.split('"').nth(1)?;
        let note = above.strip_prefix('#').unwrap_or_default().to_owned();
        Some(Found {
            english: vec![english.into()],
            note,
            place: PACKAGING.into(),
            ..Found::default()
        })
    };
    script.lines().zip(script.lines().skip(1)).filter_map(phrase).collect()
}

/// Adds each `Phrase::new`, `Plural::new` and line of `phrases!`. The doc comment of the nearest
/// item that holds it becomes the translator's note.
fn extract(code: TokenStream, is_in_macro: bool, outer_note: &str, found: &mut Vec<Found>) {
    let tokens: Vec<_> = code.into_iter().collect();
    let is_at = |index: usize, words: &[&str]| {
        let is_word = |(offset, word): (usize, &&str)| match tokens.get(index + offset) {
            Some(TokenTree::Ident(name)) => name == word,
            Some(TokenTree::Punct(sign)) => sign.to_string() == *word,
            _ => false,
        };
        words.iter().enumerate().all(is_word)
    };
    let mut doc = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let follows =
            |words: &[&str]| index.checked_sub(words.len()).is_some_and(|at| is_at(at, words));
        let is_text = follows(&["Phrase", ":", ":", "new"])
            || follows(&["Plural", ":", ":", "new"])
            || is_in_macro && follows(&["="]);
        let mut note = if doc.is_empty() { outer_note } else { &doc }.to_owned();
        if follows(&["other_names", ":", "Some"]) {
            note = "The game's other names, which the search finds, parted by commas.".into();
        }
        if is_text && let english @ [_, ..] = &strings(token)[..] {
            let context = [&["in"][..], &[".", "context"]]
                .into_iter()
                .filter(|words| is_at(index + 1, words))
                .flat_map(|words| strings(&tokens[index + 1 + words.len()]));
            let (context, english) = (context.collect(), english.to_vec());
            found.push(Found { context, english, note, ..Found::default() });
        } else if let TokenTree::Group(group) = token {
            if follows(&["#"]) && group.stream().to_string().starts_with("doc") {
                doc.extend(strings(token));
            } else {
                extract(group.stream(), follows(&["phrases", "!"]), &note, found);
                if group.delimiter() == Delimiter::Brace {
                    doc.clear();
                }
            }
        } else if is_at(index, &[";"]) {
            doc.clear();
        }
    }
}

/// The values of the string literals in a token.
fn strings(token: &TokenTree) -> Vec<String> {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().flat_map(|it| strings(&it)).collect(),
        _ => syn::parse2::<syn::LitStr>(token.clone().into()).iter().map(|it| it.value()).collect(),
    }
}
