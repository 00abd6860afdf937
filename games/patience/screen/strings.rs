//! The text around the table. The dialogs have their own.

use crate::kit::{Phrase, Plural};

pub const MOVES: Plural = Plural::new("{} move", "{} moves");
pub const FACE_DOWN_CARDS: Plural = Plural::new("{} face-down card", "{} face-down cards");
/// For sharing. `{1}` is the game's name, and `{2}` a time such as 3:05.
pub const SHARED_WIN: Plural =
    Plural::new("{1}: won in {2}, with {0} move.", "{1}: won in {2}, with {0} moves.");
/// The same, for a game in which hints were used.
pub const SHARED_WIN_WITH_HELP: Plural = Plural::new(
    "{1}: won with help in {2}, with {0} move.",
    "{1}: won with help in {2}, with {0} moves.",
);

// Around the table.
crate::phrases! {
    /// Over the clock: at most 7 letters, as are the next three.
    TIME = "Time";
    MOVE_COUNT = "Moves";
    SCORE = "Score";
    /// The money that is carried from game to game.
    BANK = "Bank";
    /// A layout of the cards, by its number. At most 10 letters.
    DEAL_LABEL = "Deal {}";
    /// Marks a game in which hints were used.
    HELPED = "Helped";
    /// Marks a game that the program has played.
    SHOWN = "Shown";
    /// In place of a number, for cards that the player has pasted in.
    OWN_DEAL = "Your own deal";
    /// A button that suggests a move: at most 9 letters.
    HINT = "Hint";
    /// At most 8 letters.
    MENU = "Menu";
    /// A button that starts a game: at most 10 letters.
    PLAY = "Play";
    /// A button that sends all the remaining cards home. At most 10 letters.
    FINISH = "Finish";
    /// A button that shows where the game was lost. At most 13 letters.
    RESCUE = "Lost where?";
    /// The game can still be won. At most 12 letters, as are the next four.
    WINNABLE = "Winnable";
    /// The game can no longer be won.
    LOST = "Lost";
    THINKING = "Thinking…";
    /// The program is looking for a deal that can be won.
    DEALING = "Dealing…";
    /// It is not known whether the game can be won.
    UNDECIDED = "Undecided";
    /// How hard a deal is. At most 9 letters, as are the next two.
    EASY = "Easy";
    MEDIUM = "Medium";
    HARD = "Hard";

    ONLY_STOCK_WORKS = "In this stage only the stock works";
    /// A button that leaves a practice stage.
    PLAY_WHOLE_GAME = "Play the whole game";
    NO_USEFUL_MOVE = "No useful move is left";
    WIN_IS_CERTAIN = "The win is certain";
    /// Deals the cards of a finished game afresh.
    PLAY_AGAIN = "Play again";

    VICTORY = "You won!";
    /// In place of "You won!", when the program has played the game.
    SOLUTION_SHOWN = "That is the solution";
    /// Restart is an item of the menu.
    SHOWN_NEEDS_RESTART = "A game that was shown is no win. Choose Restart to win it yourself.";
    SHOWN_IS_NO_WIN = "A game that was shown is no win. Play the deal again to win it yourself.";
    /// This time, score or number of moves is a new record.
    NEW_BEST = "Your best!";
    /// The player's record, under this game's time, moves or score.
    BEST = "best {}";
    WON_WITH_HELP_NOTE = "Won with help";
    /// Wins in a row.
    STREAK_OF_WINS = "Streak: {}";
    /// A button that deals a new game: at most 16 letters.
    NEXT_GAME = "Next game";
}

// Messages.
crate::phrases! {
    /// `{}` is a date.
    DAILY_DEALT = "The deal of {}. It can be won!";
    BEGUN_UNDER_OTHER_RULES = "You began this deal under other rules. That game is in My games.";
    BACK_TO_EARLIER_GAME = "Back in the previous game";
    UNREADABLE_LINK = "That link has no deal number or rules that can be read.";
    /// A run is a sequence of cards. The blank is any number of cards, from 1.
    RUN_TOO_LONG = "That run is too long. There is room to move only {} at once.";
    /// To deal a row is to put a card from the stock on each pile.
    FILL_EMPTY_PILES = "Fill every empty pile before dealing a row.";
    /// A pass is going through the stock once.
    NO_PASS_LEFT = "No pass through the stock is left.";
    NO_WIN = "There is no win from here.";
    NO_KNOWN_WIN = "No win was found.";
    TRY_THIS = "You could still try this move.";
    CLICK_TO_STOP = "Playing the solution. Press anywhere to stop.";
    /// Said of a hint that wins only because the program knows the face-down cards.
    NOBODY_COULD_KNOW = "Nobody could have known this move: the one that looks best leads to a loss.";
    /// In answer to Hint.
    NO_FAIR_HINT = "No useful move was found.";
}

/// The ranks as a screen reader says them.
pub const RANKS: [Phrase; 13] = [
    Phrase::new("ace").context("rank"),
    Phrase::new("2").context("rank"),
    Phrase::new("3").context("rank"),
    Phrase::new("4").context("rank"),
    Phrase::new("5").context("rank"),
    Phrase::new("6").context("rank"),
    Phrase::new("7").context("rank"),
    Phrase::new("8").context("rank"),
    Phrase::new("9").context("rank"),
    Phrase::new("10").context("rank"),
    Phrase::new("jack").context("rank"),
    Phrase::new("queen").context("rank"),
    Phrase::new("king").context("rank"),
];

// For a screen reader.
crate::phrases! {
    /// A card's name. `{}` is its rank, such as "ace".
    OF_CLUBS = "{} of clubs";
    OF_DIAMONDS = "{} of diamonds";
    OF_HEARTS = "{} of hearts";
    OF_SPADES = "{} of spades";
    /// The face-down cards that are drawn from.
    STOCK = "Stock";
    /// The cards that were drawn.
    WASTE = "Waste";
    /// One of the places where cards go home.
    FOUNDATION = "Foundation {}";
    /// One of the columns of cards.
    PILE = "Pile {}";
    /// A place that holds any one card.
    CELL = "Cell {}";
    /// For a screen reader: said of a pile, a cell, a foundation or the stock.
    EMPTY = "empty";
    /// A move: a card and two places. For a screen reader. The names, such as "7 of hearts" and
    /// "Pile 3", cannot be inflected, so a language with cases uses labels: "{}, from: {}, to: {}".
    MOVE_NAME = "{} from {} to {}";
    /// For a screen reader: the name of a move.
    CLICK_STOCK = "draw from the stock";
    STOCK_REFILLED = "The waste is back in the stock";
    /// The names of the cards that are now face up.
    TURNED_UP = "Turned up: {}";
    /// How many cards are on the foundations.
    CARDS_HOME = "Cards home: {}";
    /// The name of a move.
    HINT_IS = "Hint: {}";
    NOT_ALLOWED = "That move is not allowed";
    /// `{}` names a move.
    UNDONE = "Undone: {}";
    REDONE = "Redone: {}";
    /// For a screen reader: the game has been restarted.
    RESTARTED = "Back at the deal";
    RESTART_UNDONE = "Back where you were before the restart";
    PAUSED = "The game is paused";
    CONTINUED = "The game goes on";
    FINISHING = "The remaining cards go home";
}
