//! Packs and lists the translations in `po/`, so that adding a language takes no Rust.
//!
//! Each becomes `LANG.txt` in the output folder. A web page fetches the one that it needs, and
//! every other build embeds them all.

#[path = "src/kit/text/packing.rs"]
mod packing;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    let mut translations = BTreeMap::new();
    for file in fs::read_dir("po")? {
        let file = file?;
        if let Some(code) = file.file_name().to_string_lossy().strip_suffix(".po") {
            let po = fs::read_to_string(file.path()).map_err(|error| error.to_string());
            let texts = po.and_then(|po| packing::read_po(&po));
            let texts = texts.map_err(|error| format!("po/{code}.po: {error}"))?;
            translations.insert(code.to_owned(), texts);
        }
    }
    // The files' own order keeps like texts together, which compresses best.
    let mut seen = HashSet::new();
    let keys = translations.values().flatten().map(|&(key, _)| key);
    let keys: Vec<u64> = keys.filter(|&key| seen.insert(key)).collect();

    let folder = PathBuf::from(env::var("OUT_DIR")?);
    let is_web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut source = format!("static KEYS: [u64; {}] = {keys:?};\n", keys.len());
    writeln!(source, "static BUILT_IN: [Translation; {}] = [", translations.len())?;
    for (code, texts) in translations {
        let texts: HashMap<u64, String> = texts.into_iter().collect();
        let packed: Vec<&str> = keys.iter().map(|key| texts.get(key).map_or("", |it| it)).collect();
        fs::write(folder.join(format!("{code}.txt")), packed.join(packing::NEXT_TEXT))?;
        let name = texts.get(&packing::key("language name", "English")).unwrap_or(&code);
        let text =
            if is_web { "None".into() } else { format!(r#"Some(include_str!("{code}.txt"))"#) };
        writeln!(source, "Translation::packed({code:?}, {name:?}, {text}),")?;
    }
    Ok(fs::write(folder.join("translations.rs"), source + "];")?)
}
