//! Any bytes as a progress file: they are refused and change nothing, or every game still opens.
#![no_main]

use igroteka::games;
use igroteka::testing::{Disk, Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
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
});
