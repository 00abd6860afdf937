# shellcheck shell=bash disable=SC2034 # They are read by name.
# What the web page and the system's menus say. po/update lists each line, with the comment above it.


PHRASE_NAME="Igroteka"
# Describes the program in the system's menu and to search engines.
PHRASE_BLURB="Solitaire games, Snake, a maze puzzle and a platformer. No ads, no accounts, works offline."
# Words that find the program in the system's menu. End each with a semicolon.
PHRASE_KEYWORDS="solitaire;patience;cards;snake;maze;"

PHRASE_NO_SCRIPT="The games need JavaScript."
PHRASE_NO_WEBGL="The games need WebGL, which is missing or switched off in this browser. Turn on hardware acceleration in its settings, or try another browser."
PHRASE_NOT_LOADED="The games did not load. Check the connection, and that the browser is up to date."
PHRASE_NO_GRAPHICS="The browser has reset its graphics. The game is paused and will be back in a moment."
PHRASE_CRASHED="The game stopped because of an error. Reload to continue from the last save."
# A button that loads the page again.
PHRASE_RELOAD="Reload"
PHRASE_PASTE_HERE="Paste the text here"
# For a screen reader: a field to type in.
PHRASE_TEXT_FIELD="Text"
