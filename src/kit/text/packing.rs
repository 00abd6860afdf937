//! Reads a gettext file into the form in which the program holds it. `build.rs` shares this file.
//!
//! A packed translation is its texts alone, in the order of one list of keys that all share.

/// Stands between the texts of a packed translation.
pub const NEXT_TEXT: &str = "\u{1E}";
/// Stands between the forms of a plural.
pub const NEXT_FORM: &str = "\u{1F}";
/// The key of the plural rule.
pub const PLURAL_RULE: u64 = 0;

/// What a phrase is found by. A plural gives its second English form as its context.
pub fn key(context: &str, english: &str) -> u64 {
    stable_hash(&[context, NEXT_TEXT, english])
}

/// The FNV-1a hash of texts, one after another. Unlike std's, it is the same in every build.
/// Saves hold such hashes too, so it must never change.
pub fn stable_hash(texts: &[&str]) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    texts.iter().flat_map(|text| text.bytes()).fold(0xCBF2_9CE4_8422_2325, mix)
}

/// The plural rule of a `.po` file and each text that is translated and not fuzzy, by key.
pub fn read_po(po: &str) -> Result<Vec<(u64, String)>, String> {
    let po = po.trim_start_matches('\u{FEFF}').as_bytes();
    let catalog = polib::po_file::parse_from_reader(po).map_err(|error| error.to_string())?;
    let mut texts = vec![(PLURAL_RULE, catalog.metadata.plural_rules.expr.clone())];
    for message in catalog.messages().filter(|it| it.is_translated() && !it.is_fuzzy()) {
        let context = message.msgid_plural().ok().or(message.msgctxt()).unwrap_or_default();
        let text = match message.msgstr_plural() {
            Ok(forms) => forms.join(NEXT_FORM),
            Err(_) => message.msgstr().unwrap_or_default().to_owned(),
        };
        texts.push((key(context, message.msgid()), text));
    }
    Ok(texts)
}
