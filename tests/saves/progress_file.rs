//! Taking all progress to another device in a file.

use crate::notebook::*;
use igroteka::games;
use igroteka::kit::{Key, Rng};
use igroteka::testing::{Disk, Player, Setup};

const FIXTURE: &str = include_str!("../fixtures/shell/progress-1.json");

fn save_from(mut launcher: Player) -> Vec<u8> {
    launcher.click_on("Settings");
    launcher.click_on("Save my progress to a file");
    let file = launcher.accept_file();
    assert!(launcher.sees(&file.name) && file.name == "igroteka-progress-2030-01-01.json");
    file.bytes
}

fn load_into(mut launcher: Player, file: &[u8]) -> Player {
    launcher.click_on("Settings");
    launcher.click_on("Load progress");
    launcher.choose_file("mine.json", file);
    launcher
}

pub fn save(disk: &Disk) -> Vec<u8> {
    save_from(release::<1>(disk).launcher())
}

pub fn load(disk: &Disk, file: &[u8]) -> Player {
    load_into(release::<1>(disk).launcher(), file)
}

fn files(disk: &Disk) -> Vec<(String, Vec<u8>)> {
    disk.names().into_iter().map(|name| (name.clone(), disk.read(&name).unwrap())).collect()
}

#[test]
fn a_new_device_gets_the_game_the_statistics_the_settings_and_the_pictures() {
    let (browser, phone) = (disk_with("abc7P"), Disk::default());
    let mut launcher = release::<1>(&browser).launcher();
    launcher.click_on("Русский");
    launcher.click_on("Настройки");
    launcher.click_on("Сохранить прогресс в файл");
    let mut launcher = load(&phone, &launcher.accept_file().bytes);
    assert!(launcher.sees("Progress is loaded"));
    launcher.key(Key::Enter);
    assert!(launcher.sees("Продолжить"));
    let player = open(&phone);
    expect(&player, "abc", 3);
    assert_eq!(["pen", "picture", "drawn"].map(|name| shown(&player, name)), ["7", "P", "1"]);
}

#[test]
fn loading_adds_to_what_is_here_and_a_second_time_adds_nothing() {
    let (file, phone) = (save(&disk_with("abc7P")), disk_with("xy2Q"));
    assert!(load(&phone, &file).sees("has been added"));
    let after = files(&phone);
    assert!(load(&phone, &file).sees("no new records"));
    assert_eq!(files(&phone), after);
    let player = open(&phone);
    expect(&player, "xy", 5);
    assert_eq!(["pen", "picture", "drawn"].map(|name| shown(&player, name)), ["2", "Q", "2"]);
}

#[test]
fn two_devices_with_the_very_same_statistics_are_both_counted() {
    let phone = disk_with("abc");
    load(&phone, &save(&disk_with("abc")));
    expect(&open(&phone), "abc", 6);
}

#[test]
fn the_files_game_can_be_taken_instead_and_the_one_here_is_kept() {
    let phone = disk_with("xy");
    let ours = phone.read(GAME);
    load(&phone, &save(&disk_with("abc"))).click_on("Notebook: take the other one");
    expect(&open(&phone), "abc", 5);
    assert_eq!(phone.read("notebook.game.json.other-1"), ours);
}

#[test]
fn the_focus_does_not_pass_from_a_game_that_was_taken_to_the_text_in_its_place() {
    let mut player = load(&disk_with("xy"), &save(&disk_with("abc")));
    player.activate("button Notebook: take the other one");
    assert!(player.sees("the other game will continue") && player.find("focus").is_none());
}

#[test]
fn a_game_that_was_only_opened_gives_way_and_a_running_one_shows_what_was_loaded() {
    let mut player = open(&Disk::default());
    player.key(Key::F(1));
    player.click_on("Load progress");
    player.choose_file("mine.json", &save(&disk_with("abc")));
    player.key(Key::Enter);
    expect(&player, "abc", 3);
}

#[test]
fn files_old_and_new_can_go_round_any_devices_in_any_order() {
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let devices = [(); 3].map(|()| Disk::default());
        // For each device and each file, how many letters of each device it knows of.
        let (mut known, mut saved) = ([[0; 3]; 3], Vec::new());
        for _ in 0..30 {
            let at = rng.below(3);
            match (rng.below(3), rng.pick(&saved)) {
                (0, _) => saved.push((save(&devices[at]), known[at])),
                (1, Some((file, counts))) => {
                    load(&devices[at], file);
                    known[at] = [0, 1, 2].map(|device| known[at][device].max(counts[device]));
                }
                _ => {
                    open(&devices[at]).type_text("a");
                    known[at][at] += 1;
                }
            }
            assert_eq!(state(&open(&devices[at])).1, known[at].iter().sum::<u32>(), "seed {seed}");
        }
    }
}

#[test]
fn a_file_brings_back_a_profile_that_its_own_device_has_lost() {
    let disk = disk_with("abc");
    let file = save(&disk);
    disk.remove(PROFILE);
    disk.remove("notebook.profile.json.backup");
    open(&disk).type_text("d");
    load(&disk, &file);
    expect(&open(&disk), "abcd", 4);
}

#[test]
fn a_full_disk_can_be_escaped_by_a_file_and_nothing_is_counted_twice_afterwards() {
    let disk = disk_with("abc");
    let mut player = open(&disk);
    disk.set_full(true);
    player.type_text("de");
    player.follow("");
    let file = save_from(player);
    assert!(load(&disk, &file).sees("the disk is full"));
    disk.set_full(false);
    load(&disk, &file).click_on("Notebook: take the other one");
    expect(&open(&disk), "abcde", 5);
}

#[test]
fn a_wrong_cut_or_oversized_file_is_refused_with_its_cause_and_changes_nothing() {
    let good = String::from_utf8(save(&disk_with("abcP"))).unwrap();
    let changed = |right: &str, wrong: &str| {
        assert!(good.contains(right), "{good} lacks {right}");
        good.replace(right, wrong).into_bytes()
    };
    let share = r#"{"device":"x","serial":1,"profile":"{\"version\":1,\"typed\":1,\"pen\":0}"},"#;
    let cases = [
        (changed("\"shares\":[{", &format!("\"shares\":[{}{{", share.repeat(200))), "is damaged"),
        (Vec::new(), "not a progress file"),
        (b"\x89PNG\r\n".to_vec(), "not a progress file"),
        (disk_with("a").read(PROFILE).unwrap(), "not a progress file"),
        (good[..good.len() / 2].into(), "cut short"),
        (good[..good.len() - 1].into(), "cut short"),
        (vec![b' '; 31 << 20], "larger than 30 MB"),
        (changed("\"igroteka\"", "\"firefly\""), "another program"),
        (changed("\"version\":1", "\"version\":2"), "newer version"),
        (changed("{\\\"version\\\":1,\\\"text", "{\\\"version\\\":2,\\\"text"), "newer version"),
        (changed("3,\\\"pen\\\":0", "3,\\\"pen\\\":77"), "notebook.profile.json"),
        (changed("\"base64\":\"", "\"base64\":\"?"), "notebook.picture.png"),
    ];
    let disk = disk_with("xy");
    let before = files(&disk);
    for (file, cause) in cases {
        let player = load(&disk, &file);
        assert!(
            player.sees("Progress is not loaded") && player.sees(cause),
            "{:?}",
            player.texts()
        );
        assert_eq!(files(&disk), before, "{cause}");
    }
}

#[test]
fn a_repair_on_the_way_to_a_file_is_told_of_and_the_file_has_the_good_copy() {
    let disk = disk_with("abc");
    disk.write(PROFILE, "");
    let mut launcher = release::<1>(&disk).launcher();
    launcher.click_on("Settings");
    launcher.click_on("Save my progress to a file");
    let (file, phone) = (launcher.accept_file(), Disk::default());
    assert!(launcher.sees("Progress is saved") && launcher.sees("notebook.profile.json.kept-1"));
    load(&phone, &file.bytes);
    expect(&open(&phone), "abc", 3);
}

#[test]
fn a_deal_that_was_only_looked_at_gives_way_to_the_files() {
    let [browser, phone] = [(); 2].map(|()| Setup::new(games::registry()));
    let mut player = browser.clone().seed(7).open("klondike");
    player.click_on("Stock");
    phone.clone().seed(8).open("klondike");
    load_into(phone.clone().launcher(), &save_from(browser.launcher()));
    assert!(phone.open("klondike").find("Moves 1").is_some());
}

#[test]
fn a_file_that_an_editor_has_saved_again_reads_the_same() {
    let text = String::from_utf8(save(&disk_with("абв"))).unwrap().replace("},{", "},\r\n  {");
    let utf16 = format!("\u{FEFF}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [format!("\u{FEFF}{text}").into_bytes(), utf16] {
        let disk = Disk::default();
        load(&disk, &file);
        expect(&open(&disk), "абв", 3);
    }
}

#[test]
fn saves_that_no_game_asks_for_are_mentioned_and_never_written() {
    let text = String::from_utf8(save(&disk_with("abcP"))).unwrap();
    let disk = Disk::default();
    assert!(load(&disk, text.replace(PICTURE, "chess.game.json").as_bytes()).sees("does not know"));
    assert!(disk.read("chess.game.json").is_none() && disk.read(GAME).is_some());
}

#[test]
fn a_browser_that_may_erase_the_saves_is_said_to() {
    for is_browser in [false, true] {
        let setup = release::<1>(&Disk::default());
        let mut launcher = if is_browser { setup.in_browser() } else { setup }.launcher();
        launcher.click_on("Settings");
        launcher.click_on("Save my progress to a file");
        launcher.accept_file();
        assert_eq!(launcher.sees("may erase it"), is_browser);
    }
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let setup = Setup::new(games::registry());
    let mut launcher = load_into(setup.clone().launcher(), FIXTURE.as_bytes());
    assert!(launcher.sees("has been added") && !launcher.sees("does not know"));
    let stored = |name| String::from_utf8(launcher.disk().read(name).unwrap()).unwrap();
    assert_eq!(
        stored("klondike.profile.json"),
        include_str!("../fixtures/klondike/profile-1.json").trim()
    );
    assert!(launcher.disk().read("snake-levels.head.png").unwrap().starts_with(b"\x89PNG"));
    launcher.key(Key::Enter);
    assert_eq!(launcher.find_all("Продолжить").len(), 5);
}
