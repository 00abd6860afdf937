//! Two devices that exchange progress files.

use crate::notebook::*;
use igroteka::kit::Date;
use igroteka::testing::Disk;

fn exchange(one: &Disk, other: &Disk) {
    load(one, &save(other));
    load(other, &save(one));
}

fn type_in_year(disk: &Disk, year: u32, keys: &str) {
    setup(disk).today(Date::new(year, 1, 1).unwrap()).open("notebook").type_text(keys);
}

#[test]
fn a_game_played_differently_is_kept_twice_and_each_table_keeps_its_own() {
    let phone = disk_with("a");
    let laptop = phone.copy();
    open(&phone).type_text("b");
    open(&laptop).type_text("cde");
    exchange(&phone, &laptop);
    assert_eq!([pages(&phone), pages(&laptop)], [["ab", "acde"]; 2]);
    assert_eq!([&phone, &laptop].map(|disk| shown(&open(disk), "page")), ["ab", "acde"]);
    assert_eq!(figures(&phone), [1, 0, 0]);

    open(&phone).type_text(".");
    exchange(&phone, &laptop);
    assert_eq!([pages(&phone), pages(&laptop)], [["acde"]; 2]);
    assert_eq!(shown(&open(&laptop), "page"), "acde");
}

#[test]
fn a_game_gone_further_is_the_same_game_even_after_undo() {
    let phone = disk_with("ab");
    let (laptop, old_file) = (phone.copy(), save(&phone));
    open(&laptop).type_text("<cd");
    exchange(&phone, &laptop);
    load(&phone, &old_file);
    assert_eq!(pages(&phone), ["acd"]);
    assert_eq!(shown(&open(&phone), "page"), "acd");
}

#[test]
fn a_log_that_continues_another_replaces_it() {
    let phone = disk_with("a");
    let laptop = phone.copy();
    open(&phone).type_text("b");
    open(&laptop).type_text("bc");
    exchange(&phone, &laptop);
    assert_eq!(shown(&open(&phone), "page"), "abc");
    open(&phone).type_text("<<x");
    assert_eq!(pages(&phone), ["ax"]);
}

#[test]
fn a_won_or_deleted_game_never_comes_back() {
    let phone = disk_with("a,b");
    let (laptop, old_file) = (phone.copy(), save(&phone));
    open(&laptop).type_text("c.-");
    load(&phone, &save(&laptop));
    load(&phone, &old_file);
    assert_eq!((pages(&phone).len(), figures(&phone)), (0, [2, 1, 1]));
    assert_eq!(shown(&open(&phone), "page"), "");
}

#[test]
fn a_loss_does_not_end_a_game_that_has_gone_better_on_another_device() {
    let phone = disk_with("z");
    let laptop = phone.copy();
    open(&phone).type_text("zz");
    open(&laptop).type_text("a;");
    let old_file = save(&phone);
    exchange(&phone, &laptop);
    assert_eq!([pages(&phone), pages(&laptop)], [["zzz"]; 2]);
    assert_eq!(laptop.journal("notebook").figures(|_| true).best_score, Some(3));

    open(&phone).type_text("<<");
    assert_eq!(pages(&phone), ["z"]);
    open(&phone).type_text(".");
    load(&phone, &old_file);
    exchange(&phone, &laptop);
    assert_eq!(
        [&phone, &laptop].map(|disk| (pages(disk).len(), figures(disk))),
        [(0, [2, 1, 1]); 2]
    );
}

#[test]
fn a_lost_game_stays_lost_though_it_once_had_a_higher_score() {
    let one_sitting = Disk::default();
    let mut player = open(&one_sitting);
    player.type_text("azz");
    let (two_sittings, old_file) = (one_sitting.copy(), save(&one_sitting));
    for mut player in [player, open(&two_sittings)] {
        player.type_text("<<;");
        load(player.disk(), &old_file);
        assert_eq!((pages(player.disk()).len(), figures(player.disk())), (0, [1, 0, 0]));
    }
}

#[test]
fn a_game_that_is_played_in_very_many_sittings_stays_one_game() {
    let disk = disk_with("ab,c.d.e.f.1>");
    assert!(disk.names().iter().any(|name| name.contains("archive")));
    (0..50).for_each(|_| open(&disk).type_text("<x"));
    assert_eq!(pages(&disk), ["ax"]);
}

#[test]
fn no_number_of_unfinished_games_pushes_out_another() {
    let (phone, laptop) = (disk_with("x,y,z"), disk_with(&"a,".repeat(101)));
    load(&phone, &save(&laptop));
    assert_eq!((pages(&phone).len(), shown(&open(&phone), "page")), (104, "z".to_owned()));
}

#[test]
fn a_copied_folder_counts_its_games_once() {
    let phone = disk_with(&"a.".repeat(13));
    let laptop = phone.copy();
    open(&laptop).type_text("b;");
    exchange(&phone, &laptop);
    assert_eq!([figures(&phone), figures(&laptop)], [[14, 13, 13]; 2]);
}

#[test]
fn streaks_follow_the_order_of_the_games_and_are_not_added_up() {
    let (phone, laptop) = (Disk::default(), Disk::default());
    type_in_year(&phone, 2030, "a.a.a.a.a.");
    type_in_year(&laptop, 2031, "b;b.b.b.b.");
    exchange(&phone, &laptop);
    assert_eq!(figures(&phone), [10, 9, 5]);
}

#[test]
fn a_reset_erases_nothing_and_is_taken_back_on_either_device() {
    let (phone, laptop) = (Disk::default(), Disk::default());
    type_in_year(&laptop, 2030, "a.a.");
    type_in_year(&phone, 2031, "b.!c;");
    exchange(&phone, &laptop);
    assert_eq!(figures(&laptop), [1, 0, 0]);
    type_in_year(&laptop, 2032, "?");
    exchange(&phone, &laptop);
    assert_eq!(figures(&phone), [4, 3, 3]);
}

#[test]
fn a_clock_that_was_far_ahead_spoils_no_later_reset_or_option() {
    let disk = Disk::default();
    type_in_year(&disk, 2099, "a.5");
    type_in_year(&disk, 2030, "!b;7");
    assert_eq!((figures(&disk), shown(&open(&disk), "pen")), ([1, 0, 0], "7".to_owned()));
}

#[test]
fn the_later_choice_of_an_option_stays_and_one_never_chosen_yields() {
    let (phone, laptop, tablet) = (Disk::default(), Disk::default(), Disk::default());
    type_in_year(&phone, 2030, "3");
    type_in_year(&laptop, 2031, "4");
    type_in_year(&tablet, 2032, "a");
    exchange(&phone, &laptop);
    exchange(&phone, &tablet);
    assert_eq!([&phone, &laptop, &tablet].map(|disk| shown(&open(disk), "pen")), ["4"; 3]);
}
