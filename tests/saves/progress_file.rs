//! Taking all progress to another device in a file.

use crate::notebook::*;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use igroteka::kit::{Key, VerbError};
use igroteka::registry::Registry;
use igroteka::testing::{Disk, Player, Setup};

fn save_from(mut launcher: Player) -> Vec<u8> {
    launcher.click_on("Settings");
    launcher.click_on("Save my progress to a file");
    let file = launcher.accept_file();
    assert!(launcher.sees(&file.name) && file.name == "igroteka-progress-2030-01-01.txt");
    file.bytes
}

fn load_into(mut launcher: Player, file: &[u8]) -> Player {
    launcher.click_on("Settings");
    launcher.click_on("Load progress");
    launcher.choose_file("mine.txt", file);
    launcher
}

#[test]
fn a_new_device_gets_the_game_the_statistics_the_settings_and_the_pictures() {
    let (browser, phone) = (disk_with("x.abc7P"), Disk::default());
    let mut launcher = setup(&browser).launcher();
    launcher.click_on("Language");
    launcher.click_on("Русский");
    let mut launcher = load_into(setup(&phone).launcher(), &save(&browser));
    assert!(launcher.sees("Progress is loaded"));
    launcher.key(Key::Enter);
    assert!(launcher.sees("Продолжить"));
    let found = ["page", "pen", "picture", "ink"].map(|name| shown(&open(&phone), name));
    assert_eq!((found, figures(&phone)), (["abc", "7", "P", "P"].map(String::from), [2, 1, 1]));
}

#[test]
fn a_second_load_says_that_nothing_is_new() {
    let (file, disk) = (save_from(setup(&disk_with("a.P")).launcher()), disk_with("a."));
    assert!(load_into(setup(&disk).launcher(), &file).sees("has been added"));
    assert!(load_into(setup(&disk).launcher(), &file).sees("has no new"));
    assert_eq!(figures(&disk), [2; 3]);
}

#[test]
fn a_full_disk_can_be_escaped_by_a_file() {
    let (disk, other) = (disk_with("a"), Disk::default());
    let mut player = open(&disk);
    disk.set_full(true);
    player.type_text("b.cP");
    player.follow("");
    load(&other, &save_from(player));
    assert_eq!((figures(&other), pages(&other)), ([2, 1, 1], vec!["c".to_owned()]));
    assert_eq!(shown(&open(&other), "picture"), "P");
}

#[test]
fn a_wrong_cut_or_changed_file_is_refused_with_its_cause_and_changes_nothing() {
    let file = String::from_utf8(save(&disk_with("abc"))).unwrap();
    let mut lines: Vec<_> = file.lines().collect();
    lines.remove(4);
    let other =
        igroteka::Program::new("other", igroteka::kit::Phrase::new("O"), Registry::default());
    let other = Setup::new(other).command(&["progress", "save", "-"], b"").unwrap().join("\n");
    let cases = [
        ("hello".to_owned(), "not a progress file"),
        (file[..file.len() - 30].to_owned(), "cut short"),
        (lines.join("\n"), "is damaged"),
        (file.replace("BEGIN.2", "BEGIN.3"), "newer version"),
        (other, "another program"),
    ];
    for (text, cause) in cases {
        let disk = Disk::default();
        let refusal = setup(&disk).command(&["progress", "load", "-"], text.as_bytes());
        assert!(matches!(&refusal, Err(VerbError::Input(it)) if it.contains(cause)), "{refusal:?}");
        assert!(disk.names().is_empty());
    }
}

#[test]
fn a_file_that_was_sent_as_the_text_of_a_mail_reads_the_same() {
    let file = String::from_utf8(save(&disk_with("a.b.cdeP"))).unwrap();
    let utf_16 = format!("\u{FEFF}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mails = [
        format!(
            "Subject: games\r\n\r\nHi!\r\n{}\r\n-- \r\nSent from my phone",
            file.replace('\n', "\r\n")
        ),
        format!("On Monday you wrote:\n> > {}", file.replace('\n', "\n> > ")),
        file.replace('\n', " "),
        file.replace('\n', "\u{A0}\n\n"),
        file.replace('\n', "=0D=0A=\n"),
        format!("<div>{}</div>", file.replace('\n', "&nbsp;<br class=\"x\">")),
        file.replace('+', "&#43;").replace("BEGIN", "BE=\r\nGIN"),
        format!("{{\\rtf1 {}}}", file.replace('\n', "\\par\r\n")),
        format!("Content-Transfer-Encoding: base64\r\n\r\n{}\r\n--end--", STANDARD.encode(&file)),
    ];
    for mail in mails.map(String::into_bytes).into_iter().chain([utf_16]) {
        let disk = Disk::default();
        load(&disk, &mail);
        assert_eq!((figures(&disk), pages(&disk)), ([3, 2, 2], vec!["cde".to_owned()]));
    }
}

#[test]
fn saves_of_unknown_games_are_mentioned_and_never_written() {
    let diary = Setup::new(Registry::default().with(entry("diary")));
    diary.clone().open("diary").type_text("a");
    let disk = Disk::default();
    assert!(load_into(setup(&disk).launcher(), &save_from(diary.launcher())).sees("does not know"));
    assert!(disk.names().is_empty());
}

#[test]
fn a_browser_that_may_erase_the_saves_is_said_to() {
    let browser = setup(&Disk::default()).in_browser().launcher();
    assert!(load_into(browser, &save(&disk_with("a"))).sees("may erase it"));
}

#[test]
fn show_prints_a_line_for_each_variant_that_has_been_played() {
    let lines = setup(&disk_with("a.b.c;d,e")).command(&["progress", "show"], b"").unwrap();
    let header = "game\tvariant\tplayed\twon\tbest_streak\tunfinished\twon_with_help";
    assert_eq!(lines, [header, "notebook\t\t5\t2\t2\t2\t0"]);
}
