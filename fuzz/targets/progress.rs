//! Any bytes as a progress file: they are refused and change nothing, or every game still opens.
#![no_main]

use igroteka::games;
use igroteka::testing::{Disk, Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let disk = Disk::default();
    let setup = Setup::new(games::registry()).disk(&disk);
    let mut launcher = setup.clone().launcher();
    launcher.click_on("Settings");
    launcher.click_on("Load progress");
    launcher.choose_file("progress.json", bytes);
    if !launcher.sees("Progress is loaded") {
        return assert_eq!(disk.names(), [""; 0]);
    }
    for entry in games::registry().entries() {
        setup.clone().open(entry.id()).scene();
    }
    assert!(!disk.names().iter().any(|name| name.contains(".kept-")), "a damaged save was loaded");
});
