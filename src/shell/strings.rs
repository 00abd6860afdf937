//! The shell's own text.

crate::phrases! {
    /// The program's name. It changes only to suit another alphabet.
    NAME = "Igroteka";
    /// The motto under the name: every move is saved. At most 50 letters.
    MOTTO = "No ads, no accounts, never a lost move";
    OPEN_LINK = "Open a copied link";
    LINK_COPIED = "Link copied";
    RESULT_COPIED = "Copied. Paste it into a message.";
    /// The program's name, and the label "Open a copied link". A link follows.
    HOW_TO_OPEN = "To play it too, copy this text and choose “{1}” in the settings of {0}:";
    NOT_YET = "That day’s challenge is not open yet.";
    NOT_COPIED = "Please copy this by hand";
    NOTHING_TO_PASTE = "The clipboard has no text";
    NO_SUCH_GAME = "The link did not open: it names none of these games.";
    /// A button that opens a file.
    OPEN = "Open";
    /// A button that saves a file.
    SAVE = "Save";
    /// A button that overwrites a file.
    REPLACE = "Replace";
    FILE_NAME = "File name or path";
    FILE_EXISTS = "That file exists. Replace it?";
    NO_SUCH_FILE = "There is no such file.";
    PARENT_FOLDER = "Up one folder";
    /// The number of files that the list has no room for.
    MORE_FILES = "And {} more: type the name.";
}
