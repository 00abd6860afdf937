package android.view;

public record KeyEvent(int getAction, int getKeyCode, int getUnicodeChar, String getCharacters, boolean isCtrlPressed) {
    public static final int ACTION_DOWN = 0;
    public static final int ACTION_UP = 1;
    public static final int ACTION_MULTIPLE = 2;
    public static final int KEYCODE_BACK = 4;

    public int getRepeatCount() {
        return 0;
    }

    public boolean isShiftPressed() {
        return false;
    }
}
