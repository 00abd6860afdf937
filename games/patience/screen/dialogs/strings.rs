//! The text of the table's dialogs.

// The menu, and the dialogs that choose a deal.
crate::phrases! {
    /// Opens the choice of rules and difficulty.
    NEW_GAME_SHEET = "New game…";
    /// Goes back to the start of a deal or a level.
    RESTART = "Restart";
    /// The program plays the game out.
    SHOW_ME = "Show me";
    MY_GAMES = "My games";
    STATISTICS = "Statistics";

    /// Over the choice of difficulty, as are the next two.
    CAN_BE_WON = "Every deal can be won";
    MAY_BE_LOST = "Some deals cannot be won";
    RANDOM_DEAL = "A random deal";
    /// Any deal that can be won, however hard. At most 14 letters, as is the next.
    ANY_WINNABLE = "Any winnable";
    /// Any deal, even one that cannot be won.
    ANY_AT_ALL = "Any at all";
    /// A deal is one layout of the cards, and the game played from it. At most 14 letters.
    TODAY = "Today's deal";
    /// A button: at most 11 letters.
    CALENDAR = "Calendar";
    DAILY = "Daily deal";
    PLAY_TODAY = "Play today's deal";
    /// Said of a day whose deal was won.
    DAY_SOLVED = "solved";
    /// Choose a deal by its number. At most 12 letters.
    BY_NUMBER = "By number";
    DEAL_NUMBER = "Deal number";
    ABOUT_NUMBERS = "A number gives the same cards on every device.";
    /// `{}` is such as "Deal 617".
    ON_THE_TABLE = "On the table: {}";
    NOT_A_NUMBER = "Enter a whole number from 0 to 18446744073709551615.";
    /// A button: at most 14 letters.
    COPY_LINK = "Copy link";
}

// Settings.
crate::phrases! {
    /// A tab of the settings, as are the next two: at most 9 letters each.
    LOOKS_TAB = "Looks";
    /// The settings of how the game is played.
    PLAY_TAB = "Game";
    /// The settings of the whole program.
    GENERAL_TAB = "General";
    /// A design for the backs of the cards, by its number.
    BACK = "Back {}";
    /// A design for the card table, by its number.
    TABLE = "Table {}";
    /// A set of letters for the ace, jack, queen and king, by its number.
    LETTERS = "Card letters {}";
    /// A switch for larger numbers and letters on the cards.
    LARGE_PRINT = "Large print";
    FOUR_COLOURS = "Four-colour suits";
    HIDE_CLOCK = "Hide the clock";
    COUNT_STOCK = "Show cards left in the stock";
    ONE_TAP = "One tap on a card";
    /// What one tap on a card does, as are the next two. At most 11 letters each.
    TAP_MOVES = "Moves it";
    TAP_PICKS = "Picks it up";
    TAP_NOTHING = "Nothing";
    /// "Home" is the foundations. A card is safe if no other card can need it.
    SAFE_CARDS = "Safe cards go home by themselves";
    DIM_CARDS = "Dim cards that cannot move";
    /// Vegas winnings add up from game to game.
    KEEP_BANK = "Keep a running bank";
    /// A setting: hints take no account of the face-down cards.
    FAIR_HINTS = "Hints use only what I have seen";
    INDICATOR = "Show whether I can still win (counts as help)";
    LEFT_HANDED = "Left-handed layout";
    /// When the phone is held upright.
    STOCK_BELOW = "Stock at the bottom when upright";
    RIGHT_CLICK = "Right click sends cards home";
    KEYBOARD = "Keyboard play";
}

// Statistics.
crate::phrases! {
    /// A tab of the statistics, as is the next: at most 15 letters each.
    FIGURES_TAB = "Results";
    /// The games that were played to their end.
    FINISHED_TAB = "Finished games";
    NO_FINISHED_GAMES = "Games that you win or give up can be reviewed here.";
    UNAIDED_WINS = "Wins without help, and their trend";
    /// Wins, out of games.
    WINS_OF = "{} of {}";
    /// This and the next describe a game: no play could win it, or the program played it.
    UNWINNABLE_LEGEND = "unwinnable";
    SHOWN_LEGEND = "shown";
    /// A count of games, as are the next two. These labels have room for 18 letters.
    PLAYED = "Played";
    WON = "Won";
    WON_WITH_HELP = "Of them with help";
    WIN_RATE = "Win rate";
    /// Wins in a row.
    STREAK = "Streak";
    BEST_STREAK = "Best streak";
    BEST_TIME = "Best time";
    AVERAGE_TIME = "Average time";
    FEWEST_MOVES = "Fewest moves";
    AVERAGE_MOVES = "Average moves";
    BEST_SCORE = "Best score";
    /// A way of scoring, such as "Vegas".
    BEST_SCORE_IN = "Best score: {}";
    RECENT = "Time of recent games";
    /// The longest time in a chart.
    UP_TO = "up to {}";
    /// A chart's legend, as are the next two. Each describes a game: at most 12 letters.
    WON_LEGEND = "won";
    HELPED_LEGEND = "with help";
    UNWON_LEGEND = "not won";
    CHART_SUMMARY = "Recent games: {}, of them won: {}";
    RESET = "Reset…";
    RESET_QUESTION = "Reset the statistics?";
    RESET_TEXT = "Wins, streaks, records and the bank start afresh. Nothing is erased, and you can undo this.";
    UNDO_RESET = "Undo reset";
    /// A button that starts the statistics afresh.
    RESET_NOW = "Reset";
}

// Help.
crate::phrases! {
    SOLVER = "Hints";
    SOLVER_TEXT = "A hint shows a move and says why. Hints follow a real win: the solver knows the face-down cards, unless you choose otherwise in the settings. “Show me” plays the game out. A win with hints counts, but sets no record. A game that was shown is no win.";
    REVIEW_TEXT = "“Lost where?” and “Review” chart your chance to win, move by move, judging only by the cards that you had seen. They tell mistakes from bad luck, and you can play on from any move. That counts as help.";
    MY_GAMES_TEXT = "Every game that you begin is kept, and the menu takes you back to it. A streak ends only if you leave a game for a new random one.";
    PRACTICE = "Practice";
    PRACTICE_TEXT = "Two early stages show how the stock works. Nothing else moves in them, and they count for nothing.";
    KEYS = "Keys";
    UNDO_KEYS = "Ctrl+Z undoes, and Ctrl+Y redoes.";
    DEAL_KEYS = "F2 or N deals a new game.";
    ALL_DEAL_KEYS = "F2, Ctrl+N or N deals a new game.";
    CURSOR_KEYS = "Arrows choose a card, Space picks it up and puts it down, and Enter acts as a double click. H hints, and P pauses.";
    /// Left, Right, Up and Down are the arrow keys.
    REVIEW_KEYS = "In a review, Left and Right step through the moves, Up and Down go to mistakes and bad luck, and Enter plays on.";
    /// A is a key.
    SAFE_CARDS_KEY = "A sends safe cards home.";
    /// D is a key.
    DRAW_KEY = "D draws from the stock.";
}
