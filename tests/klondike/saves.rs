//! What is kept between runs.

use crate::support::*;
use igroteka::testing::Disk;

const GAME: &str = "klondike.game.json";
const PROFILE: &str = "klondike.profile.json";
const FAMILY: &str = "patience.family.json";
const GAME_1: &str = include_str!("../fixtures/release-1.0/klondike.game.json");
const PROFILE_1: &str = include_str!("../fixtures/release-1.0/klondike.profile.json");

#[test]
fn version_1_opens_whole() {
    let disk = Disk::default();
    disk.write(GAME, GAME_1.trim());
    disk.write(PROFILE, PROFILE_1.trim());
    let mut player = setup().disk(&disk).open("klondike");
    assert_eq!((player.moves(), player.figure("Time").as_str()), (3, "1:23"));
    assert_eq!(player.card("AS"), player.locate("Foundation(1)"));
    player = player.restart();
    assert_eq!(player.statistic("Best time"), ["2:05", "—"]);
    player.click_on("Redo");
    player.click_on("Redo");
    assert!(player.sees("Deal 18446744073709551615"));
    (0..6).for_each(|_| player.click_on("Undo"));
    assert!(player.sees("Deal 7") && player.moves() == 2);
}

#[test]
fn the_deals_of_version_1_become_kept_games_and_its_looks_the_familys() {
    let disk = Disk::default();
    // Release 1.0 could have one deal twice.
    let again = r#"{"deal":7,"draw":3,"stage":3,"moves":"D","made":1,"milliseconds":0,"played":true,"won":false,"helped":false},"#;
    disk.write(GAME, GAME_1.replace("\"earlier\":[", &format!("\"earlier\":[{again}")));
    disk.write(PROFILE, PROFILE_1);
    assert!(setup().disk(&disk).open("freecell").find("linen-tile").is_some());

    let mut player = setup().disk(&disk).open("klondike");
    player.click(player.locate("Stock").center());
    player = player.kill_and_restart();
    assert!(player.find("linen-tile").is_some() && player.locate("Stock").x > 500.0);
    player.command("My games");
    for game in ["Deal 3 4 moves", "Deal 7 1 move", "Deal 7 2 moves"] {
        assert!(player.sees(game), "{game} in {:?}", player.texts());
    }
    assert!(!player.sees("0 moves"), "a deal that was only looked at is no game");
}

#[test]
fn version_2_opens_whole() {
    let files = [
        (GAME, include_str!("../fixtures/klondike/game-2.json")),
        (PROFILE, include_str!("../fixtures/klondike/profile-2.json")),
        ("klondike.kept.json", include_str!("../fixtures/klondike/kept-1.json")),
        (FAMILY, include_str!("../fixtures/klondike/family-1.json")),
    ];
    let disk = Disk::default();
    files.iter().for_each(|(name, json)| disk.write(name, json.trim()));
    let mut player = setup().disk(&disk).open("klondike").restart();
    player.click_on("Undo");
    assert_eq!((player.moves(), player.figure("Bank").as_str()), (2, "$114"));
    assert!(player.sees("30 December 2029") && player.find("stock 23").is_some());
    assert_eq!(player.statistic("Average time"), ["3:20", "—"]);
    player.follow("klondike/7/draw3");
    assert!(player.moves() == 2 && player.sees("Draw three"));
}

#[test]
fn a_kill_during_the_deal_resumes_to_that_deal() {
    let mut player = setup().open("klondike");
    player.new_game();
    player.wait(SECOND / 5);
    let disk = player.disk().copy();
    player.land();
    assert_eq!(setup().disk(&disk).open("klondike").faces(), player.faces());
}

#[test]
fn a_seed_resumes_its_own_unfinished_deal_and_replaces_another() {
    let mut player = deal(EASY);
    player.click(STOCK);
    assert_eq!(setup().disk(player.disk()).seed(EASY).open("klondike").moves(), 1);
    let mut other = setup().disk(player.disk()).seed(1).open("klondike");
    assert!(other.sees("Deal 1") && other.moves() == 0);
    other.click_on("Undo");
    assert_eq!(other.moves(), 1);
}

#[test]
fn an_impossible_game_is_set_aside_and_spares_the_statistics() {
    for (right, wrong) in [
        ("AS>b", "AS>b AS>b"),
        ("4D>6", "4D>1"),
        ("\"made\":3", "\"made\":9"),
        ("\"draw\":1", "\"draw\":2"),
    ] {
        let (disk, broken) = (Disk::default(), GAME_1.replace(right, wrong));
        disk.write(GAME, broken.clone());
        disk.write(PROFILE, PROFILE_1);
        let mut player = setup().disk(&disk).open("klondike");
        assert!(player.sees("A save is damaged"), "{wrong}");
        assert_eq!(disk.read("klondike.game.json.kept-1"), Some(broken.into_bytes()));
        player.key(igroteka::kit::Key::Enter);
        assert_eq!(player.statistic("Played"), ["12", "2"]);
    }
}

#[test]
fn two_copies_add_to_each_others_statistics() {
    let disk = Disk::default();
    let mut copies = [0, 1].map(|_| setup().disk(&disk).seed(EASY).open("klondike"));
    copies[0].choose("Back 2");
    copies[1].choose("Table 3");
    for copy in &mut copies {
        win_unaided(copy, EASY);
    }
    let mut later = setup().disk(&disk).open("klondike");
    assert_eq!(later.statistic("Won")[0], "2");
    assert_eq!(
        disk.journal("patience.family").values("profile/").len(),
        2,
        "the back and the cloth"
    );
}

#[test]
fn a_game_of_five_thousand_moves_reopens() {
    let disk = Disk::default();
    disk.write(
        GAME,
        GAME_1
            .replace("D 4D>6", &format!("{}D 4D>6", "D ".repeat(5000)))
            .replace("\"made\":3", "\"made\":5003"),
    );
    assert_eq!(setup().disk(&disk).open("klondike").moves(), 5003);
}
