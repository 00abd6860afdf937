//! A gallery: many games of one kind, by family, with a search.

use super::library::{Game, Library};
use super::tile::{draw_continue, draw_framed};
use super::{Action, DialogKind};
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Lang, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, words};
use crate::registry::Listing;
use crate::shell::request::Request;
use std::cmp::Reverse;
use std::rc::Rc;

crate::phrases! {
    SEARCH = "Find a game";
    /// A heading over the games that were played last.
    RECENT = "Recent";
    NOT_FOUND = "No game has that name.";
    /// How long a game usually takes.
    MINUTES = "{} min";
    /// Games won, and games played. At most 16 letters with the numbers.
    RESULTS = "Won {} of {}";
}

const MOST_RECENT: usize = 3;
const WIDEST: f32 = 984.0;
/// Each column needs this much of the screen's width.
const COLUMN: f32 = 320.0;
const LONGEST_SEARCH: usize = 40;
const CARD_HEIGHT: f32 = 100.0;
/// How far the rows reach into the dialog's margins.
const OVERHANG: f32 = 6.0;

/// A game with its place in the gallery.
type Listed<'a> = (&'a Rc<Game>, Listing);

pub(super) fn dialog(
    name: Phrase,
    search: &str,
    library: &Library,
    screen: Screen,
) -> Dialog<Action> {
    let lang = screen.lang;
    let games = library.gallery(name).filter_map(|game| Some((game, game.entry.listing?)));
    let on_change = move |text: String| {
        Action::Show(DialogKind::Gallery {
            name,
            search: text.chars().take(LONGEST_SEARCH).collect(),
        })
    };
    let mut dialog = Dialog::with_width(screen, WIDEST, name.of(lang), Action::Close)
        .full_height()
        .row(TOUCH_SIZE, |rect| {
            vec![Control::field(rect.inset_by(-OVERHANG, 0.0), SEARCH.of(lang), search, on_change)]
        });
    let wanted = letters(search);
    if !wanted.is_empty() {
        let mut found: Vec<_> = games.filter(|game| rank(game, &wanted, lang).is_some()).collect();
        found.sort_by_key(|game| rank(game, &wanted, lang));
        return match found.first() {
            Some((best, _)) => add_cards(dialog, "", &found, screen).on_enter(open(best)),
            None => dialog.text(NOT_FOUND.of(lang)),
        };
    }

    let mut games: Vec<_> = games.collect();
    let mut recent = games.clone();
    recent.retain(|(game, _)| game.summary.last_played > 0);
    recent.sort_by_key(|(game, _)| Reverse(game.summary.last_played));
    recent.truncate(MOST_RECENT);
    if !recent.is_empty() {
        dialog = add_cards(dialog.heading(RECENT.of(lang)), "recent", &recent, screen);
    }
    while let Some(&(_, Listing { family, .. })) = games.first() {
        let members: Vec<_> = games.extract_if(.., |(_, it)| it.family == family).collect();
        dialog = add_cards(dialog.heading(family.of(lang)), "", &members, screen);
    }
    dialog
}

/// Text as a search compares it: in lower case, with no accents, spaces or signs.
fn letters(text: &str) -> String {
    const ACCENTED: &str = "ёàáâãäąçćèéêëęìíîïłñńòóôõöśùúûüźż";
    const PLAIN: &str = "еaaaaaacceeeeeiiiilnnooooosuuuuzz";
    let plain = |letter| {
        ACCENTED.chars().zip(PLAIN.chars()).find(|it| it.0 == letter).map_or(letter, |it| it.1)
    };
    text.to_lowercase().chars().filter(|it| it.is_alphanumeric()).map(plain).collect()
}

/// How well a game answers a search, in the player's language or in English. Less is better.
fn rank((game, listing): &Listed, wanted: &str, lang: Lang) -> Option<(usize, usize)> {
    let names = [Some(game.entry.name), listing.other_names, Some(listing.family)];
    names.into_iter().enumerate().find_map(|(kind, name)| {
        let places = [lang, Lang::ENGLISH].map(|lang| letters(name?.of(lang)).find(wanted));
        Some((kind, places.into_iter().flatten().min()?))
    })
}

fn open(game: &Game) -> Action {
    Action::Ask(Request::Open(game.entry.id, None))
}

/// Adds rows of cards. `section` tells a game's card from another of the same game.
fn add_cards(
    dialog: Dialog<Action>,
    section: &str,
    games: &[Listed],
    screen: Screen,
) -> Dialog<Action> {
    let (lang, columns) = (screen.lang, ((screen.safe.w / COLUMN) as usize).clamp(1, 3));
    let card = |(rect, &(game, listing)): (Rect, &Listed)| {
        let minutes = listing.minutes.map(|minutes| MINUTES.fill(lang, &[&minutes]));
        let (won, played) = (game.summary.won, game.summary.played);
        let results = (played > 0).then(|| RESULTS.fill(lang, &[&won, &played]));
        let facts = [(Icon::Clock, minutes), (Icon::Trophy, results)];
        let facts: Vec<_> =
            facts.into_iter().filter_map(|(icon, text)| Some((icon, text?))).collect();
        let about = listing.how_it_plays.of(lang);
        let mut spoken = vec![about];
        spoken.extend(facts.iter().map(|(_, text)| text.as_str()));
        spoken.extend(game.is_begun().then(|| words::CONTINUE.of(lang)));
        let (spoken, shown) = (spoken.join(", "), Rc::clone(game));
        let draw = move |canvas: &mut Canvas, rect| {
            canvas.unspoken(|canvas| draw_card(canvas, rect, &shown, about, &facts));
        };
        Control::picture(rect, game.entry.name.of(lang), open(game), draw)
            .id((section, game.entry.id))
            .spoken_note(spoken)
    };
    games.chunks(columns).fold(dialog, |dialog, row| {
        dialog.row(CARD_HEIGHT + 2.0, |rect| {
            let cells =
                Rect { h: CARD_HEIGHT, ..rect.inset_by(-OVERHANG, 0.0) }.columns(columns, 10.0);
            cells.into_iter().zip(row).map(card).collect()
        })
    })
}

fn draw_card(canvas: &mut Canvas, rect: Rect, game: &Game, about: &str, facts: &[(Icon, String)]) {
    let lang = canvas.lang();
    canvas.mark(format_args!("tile {}", game.entry.id), rect);
    canvas.rect(rect, 13.0, theme::CREAM);
    let mut area = rect.inset(5.0);
    let picture = area.cut_left((rect.w * 0.3).min(136.0));
    draw_framed(canvas, picture, theme::CREAM, game.entry.cover);
    if game.is_begun() {
        draw_continue(canvas, picture.inset(3.0).cut_bottom(19.0));
    }
    area.cut_left(10.0);
    area.cut_right(3.0);
    let title = TextStyle::sized(16.0).bold().color(theme::INK);
    canvas.text(game.entry.name.of(lang), area.cut_top(24.0), title);

    let (mut line, fact) =
        (area.cut_bottom(20.0), TextStyle::sized(12.0).bold().color(theme::SLATE));
    for (icon, text) in facts {
        canvas.tinted(icon.sprite(), line.cut_left(14.0).fit(Vec2::ONE), theme::SLATE);
        line.cut_left(4.0);
        canvas.text(text, line.cut_left(fact.width(text) + 10.0), fact);
    }
    let styles = [13.0, 12.0, 11.0].map(|size| TextStyle::sized(size).color(theme::TEAL));
    let fits = |style: &&TextStyle| style.height(about, area.w) <= area.h + 2.0;
    canvas.paragraph(about, area, *styles.iter().find(fits).unwrap_or(&styles[2]));
}
