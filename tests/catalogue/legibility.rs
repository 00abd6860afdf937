//! How well the cards of a deal can be read and hit, measured in what is drawn.

use crate::support::{Drawn, cards, land, open, patiences};
use igroteka::kit::{Rect, RectExt};
use igroteka::testing::Player;

const PHONE: (u16, u16) = (390, 844);
const TABLET: (u16, u16) = (820, 1180);
const SIZES: [(u16, u16); 6] = [(360, 640), PHONE, TABLET, (640, 360), (844, 390), (1000, 700)];

#[test]
fn on_an_upright_phone_a_message_lies_on_free_felt_where_there_is_some() {
    for id in ["klondike", "golf", "pyramid", "tripeaks"] {
        let mut player = open(&format!("{id}/1"), PHONE);
        player.follow(&format!("{id}/nonsense"));
        let message = player.locate("message");
        assert!(cards(&player).iter().all(|card| !card.rect.overlaps(&message.inset(1.0))), "{id}");
    }
}

#[test]
fn every_card_of_a_deal_can_be_read_and_hit_on_every_screen() {
    for id in patiences() {
        let mut player = open(&format!("{id}/1"), PHONE);
        let mut on_phone = 0.0;
        for size @ (width, height) in SIZES {
            player.resize(width, height);
            land(&mut player);
            let case = format!("{id} at {width}x{height}");
            let (cards, furniture) = (cards(&player), furniture(&player));
            let screen = Rect::new(0.0, 0.0, width.into(), height.into());
            let mut lowest_rank = f32::MAX;
            for (index, card) in cards.iter().enumerate() {
                let (name, over) = (&card.name, &cards[index + 1..]);
                assert_eq!(screen.combine_with(card.rect), screen, "{name} of {case}");
                let Some(rank) = card.rank else { continue };
                let shown = shown(card, over);
                assert!(rank.bottom() <= shown.bottom(), "the rank of {name} is covered in {case}");
                assert!(shown.w >= 32.0 && shown.h >= 20.0, "{name} shows {shown:?} in {case}");
                let hides = |thing: &&Rect| thing.overlaps(&shown.inset(1.0));
                assert_eq!(furniture.iter().find(hides), None, "on {name} of {case}");
                if height > width && shown.h < 44.0 {
                    let room = room_below(card, &cards, &furniture);
                    assert!(room < 24.0, "{name} shows {shown:?} over {room} px in {case}");
                }
                lowest_rank = lowest_rank.min(rank.h);
            }
            let piles = (0..).take_while(|n| player.find(&format!("Pile({n})")).is_some()).count();
            let card = cards[0].rect;
            let least = match size {
                PHONE if piles <= 7 => 24.0,
                PHONE => 18.0,
                TABLET => on_phone + 1.0,
                _ => 16.0,
            };
            assert!(lowest_rank >= least - 0.01, "ranks are {lowest_rank} px high in {case}");
            if size == PHONE {
                assert!(card.h > 1.42 * card.w, "the cards are {card:?} in {case}");
                on_phone = lowest_rank;
            }
        }
    }
}

/// The top of a card, down to the first that lies on it.
fn shown(card: &Drawn, over: &[Drawn]) -> Rect {
    let covering = over.iter().filter(|other| other.rect.overlaps(&card.rect.inset(1.0)));
    let bottom = covering.map(|other| other.rect.y).fold(card.rect.bottom(), f32::min);
    Rect { h: bottom - card.rect.y, ..card.rect }
}

/// The controls and the lines of text, but for the counts on the stock and the reserve.
fn furniture(player: &Player) -> Vec<Rect> {
    let texts = player.texts();
    let things = player.scene().into_iter().filter(|(name, _)| {
        name == "control" || (texts.contains(name) && name.parse::<u8>().is_err())
    });
    things.map(|(_, rect)| rect).collect()
}

/// The bare cloth between the end of a card's pile and the next thing below it.
fn room_below(card: &Drawn, cards: &[Drawn], furniture: &[Rect]) -> f32 {
    let mut pile = card.rect;
    for other in cards.iter().filter(|other| other.rect.y >= card.rect.y) {
        if other.rect.overlaps(&pile.inset(1.0)) {
            pile = pile.combine_with(other.rect);
        }
    }
    let things = cards.iter().map(|other| &other.rect).chain(furniture);
    let below = things.filter(|thing| thing.y >= pile.bottom() - 1.0);
    below.map(|thing| thing.y - pile.bottom()).fold(f32::MAX, f32::min)
}
