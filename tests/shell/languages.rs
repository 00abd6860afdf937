//! Each built-in language is found, names itself, and fits on the screen.

use igroteka::games;
use igroteka::kit::{Date, Lang, Translation};
use igroteka::testing::{Setup, check_text_fits};

#[test]
fn the_first_screens_fit_in_every_language() {
    check_text_fits(games::registry(), 1);
}

#[test]
#[ignore = "slow"]
fn slow_every_screen_fits_in_every_language() {
    check_text_fits(games::registry(), 400);
}

#[test]
fn a_system_locale_finds_its_language_and_an_unknown_one_gets_english() {
    let locales =
        ["pt-PT", "de_AT.UTF-8", "es-419", "fr_CA", "it", "pl_PL@euro", "uk-UA", "ja", "C"];
    let found = locales.map(|locale| Lang::of_locale(locale).code());
    assert_eq!(found, ["pt_BR", "de", "es", "fr", "it", "pl", "uk", "en", "en"]);
}

#[test]
fn each_language_names_itself_in_the_list_and_stays_once_it_is_chosen() {
    let mut player = Setup::new(games::registry()).locale("ja").size(320, 568).launcher();
    player.click_on("Language");
    let dialog = player.spoken();
    let names: Vec<_> = dialog.iter().filter_map(|it| it.strip_prefix("button ")).collect();
    // The other buttons are English, Done and Close.
    assert_eq!(names.len(), Translation::built_in().len() + 3);
    assert!(["Deutsch", "Français", "Русский", "Українська"].iter().all(|it| names.contains(it)));
    player.click_on("Deutsch");
    assert!(player.restart().find("Sprache").is_some());
}

#[test]
fn dates_and_numbers_are_written_as_the_language_does() {
    let first = Date::new(2030, 5, 1).unwrap();
    let written = |code| {
        let lang = Lang::of_locale(code);
        format!("{}; {}{}5", first.text(lang), lang.number(12_345), lang.decimal_sign())
    };
    assert_eq!(written("en"), "1 May 2030; 12,345.5");
    assert_eq!(written("de"), "1. Mai 2030; 12.345,5");
    assert_eq!(written("fr"), "1er mai 2030; 12\u{202F}345,5");
}

#[test]
fn the_calendar_begins_on_the_language_s_first_day() {
    let sunday = Date::new(2030, 5, 5).unwrap();
    for (locale, calendar, is_first) in [("en", "Calendar", false), ("pt_BR", "Calendário", true)]
    {
        let mut player = Setup::new(games::registry()).locale(locale).today(sunday).launcher();
        player.click_on(calendar);
        let lang = Lang::of_locale(locale);
        let day = player.locate(&sunday.text(lang)).center();
        let heading = player.locate(sunday.weekday_text(lang)).center();
        assert!((day.x - heading.x).abs() < 1.0, "{locale}");
        assert_eq!(day.x < player.locate("dialog").center().x, is_first, "{locale}");
    }
}

#[test]
fn the_cards_have_the_language_s_letters_until_others_are_chosen() {
    let setup = Setup::new(games::registry()).seed(1);
    let mut player = setup.clone().locale("fr").open("freecell");
    player.settle();
    assert!(player.find("rank-r").is_some() && player.find("rank-k").is_none());

    let mut player = setup.clone().open("freecell");
    ["Menu", "Settings", "Card letters 2", "Card letters 1"]
        .iter()
        .for_each(|it| player.click_on(it));
    player.focus(false);
    let mut player = setup.locale("fr").open("freecell");
    player.settle();
    assert!(player.find("rank-k").is_some() && player.find("rank-r").is_none());
}
