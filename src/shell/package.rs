//! `cargo run -- --package web|android`: a program builds its own site or APK.
//!
//! It hands its description to the scripts in `packaging/`, which lie wherever cargo has put this
//! crate's source. `packaging/program.sh` is their side of it.

use super::{Program, icon};
use crate::kit::{Lang, VerbError};
use crate::platform::HAS_COMMAND_LINE;
use image::{Rgba, RgbaImage, imageops};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// A finished program has no source beside it, and should not carry the path of its author's.
/// An Android app could not even link the code that starts a script.
pub const IS_OFFERED: bool = cfg!(debug_assertions) && HAS_COMMAND_LINE;
pub const HELP: &str = "  --package web|android\n                   build the site or the APK in dist/ (under cargo run)\n";

/// A phone cuts an icon to a shape of its own, which leaves at least this much of the side whole.
const MASKABLE_SHARE: f32 = 0.62;
const MASKABLE_GROUND: Rgba<u8> = Rgba([0x14, 0x26, 0x2C, 0xFF]);

/// Runs the script for `platform`, which is `web` or `android`.
pub fn build(program: &Program, platform: &str) -> Result<(), VerbError> {
    if !IS_OFFERED {
        return Err(VerbError::Usage("--package works under `cargo run` with no --release".into()));
    }
    let crate_folder = env::var_os("CARGO_MANIFEST_DIR")
        .ok_or_else(|| VerbError::Usage("--package works only under `cargo run`".into()))?;
    run_script(program, platform, Path::new(&crate_folder)).map_err(VerbError::Input)
}

fn run_script(program: &Program, platform: &str, crate_folder: &Path) -> Result<(), String> {
    let executable = env::current_exe().map_err(|error| error.to_string())?;
    let source = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut script = Command::new("bash");
    script.arg(source.join("packaging").join(platform).join("build")).arg(crate_folder);
    script.env("PROGRAM_ID", program.id).env("PROGRAM_VERSION", program.version);
    let codes: Vec<_> = program.languages.all().map(Lang::code).collect();
    script.env("PROGRAM_LANGUAGES", codes.join(" ")).env("PROGRAM_PHRASES", phrases(program));
    script.env("PROGRAM_EXECUTABLE", executable.file_stem().unwrap_or_default());
    if let Some(png) = program.icon {
        let folder = executable.with_file_name(format!("{}-icons", program.id));
        write_icons(&icon::decode(png)?, &folder)
            .map_err(|error| format!("cannot write icons to {}: {error}", folder.display()))?;
        script.env("PROGRAM_ICONS", folder);
    }
    let status = script.status().map_err(|error| format!("cannot run bash: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("the {platform} build failed")) }
}

/// A line for the name and one for the blurb in each language: its code, which it is, and the text.
fn phrases(program: &Program) -> String {
    let mut lines = String::new();
    for lang in program.languages.all() {
        for (name, phrase) in
            [("NAME", program.name), ("BLURB", program.blurb.unwrap_or(program.name))]
        {
            let text = phrase.of(lang).replace(['\n', '\t'], " ");
            lines += &format!("{}\t{name}\t{text}\n", lang.code());
        }
    }
    lines
}

fn write_icons(picture: &RgbaImage, folder: &Path) -> image::ImageResult<()> {
    fs::create_dir_all(folder)?;
    for side in [48, 192, 512] {
        icon::resized(picture, side).save(folder.join(format!("icon-{side}.png")))?;
    }
    let mut maskable = RgbaImage::from_pixel(512, 512, MASKABLE_GROUND);
    let side = (512.0 * MASKABLE_SHARE) as u32;
    let margin = i64::from(512 - side) / 2;
    imageops::overlay(&mut maskable, &icon::resized(picture, side), margin, margin);
    maskable.save(folder.join("icon-maskable-512.png"))
}
