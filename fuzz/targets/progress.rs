//! Any bytes as a progress file: they are refused and change nothing, or every game still opens.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use igroteka::games;
use igroteka::testing::{Disk, Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if !bytes.starts_with(b"journal") {
        return load(bytes);
    }
    // No change to the packed text would pass its checksum, so a journal is packed here.
    for game in ["klondike", "snake", "snake-adventure", "bug", "orchard"] {
        let heading = format!("program 8\nigroteka{game}.journal {}\n", bytes.len());
        let packed =
            miniz_oxide::deflate::compress_to_vec_zlib(&[heading.as_bytes(), bytes].concat(), 1);
        load(format!("PROGRESS.BEGIN.2.\n{}\nPROGRESS.END\n", BASE64.encode(packed)).as_bytes());
    }
});

fn load(bytes: &[u8]) {
    let disk = Disk::default();
    let setup = Setup::new(games::registry()).disk(&disk);
    if setup.command(&["progress", "load", "-"], bytes).is_err() {
        return assert_eq!(disk.names(), [""; 0]);
    }
    for entry in games::registry().entries() {
        if disk.read(&format!("{}.journal", entry.id())).is_some() {
            setup.clone().open(entry.id()).scene();
        }
    }
    setup.command(&["progress", "show"], b"").expect("what was written can be read");
}
