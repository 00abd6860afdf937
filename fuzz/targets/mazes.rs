//! Any bytes as a maze or a link to one: one that is read comes back the same from every format.
#![no_main]

use igroteka::games;
use igroteka::testing::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let setup = Setup::new(games::registry());
    if bytes.windows(4).any(|word| word == b"bug/") {
        // Only the window reads links.
        let mut player = setup.clone().open("bug");
        player.drop_file("link.txt", bytes);
        player.scene();
    }
    let convert = |to, maze: &[u8]| {
        setup.command(&["bug", "convert", "--to", to, "-"], maze).map(|lines| lines.join("\n"))
    };
    let Ok(line) = convert("line", bytes) else { return };
    for format in ["line", "json", "grid"] {
        let written = convert(format, line.as_bytes()).unwrap();
        assert_eq!(convert("line", written.as_bytes()).unwrap(), line, "through {format}");
    }
});
