package android.view;

/** Any device but number 0 is a gamepad. */
public record KeyEvent(
        int getAction, int getKeyCode, int getUnicodeChar, String getCharacters, boolean isCtrlPressed, int getDeviceId) {
    public static final int ACTION_DOWN = 0;
    public static final int ACTION_UP = 1;
    public static final int ACTION_MULTIPLE = 2;
    public static final int KEYCODE_BACK = 4;
    public static final int KEYCODE_DEL = 67;

    public KeyEvent(int action, int code) {
        this(action, code, 0, null, false, 0);
    }

    public boolean isFromSource(int source) {
        return source == InputDevice.SOURCE_GAMEPAD && getDeviceId != 0;
    }

    public int getRepeatCount() {
        return 0;
    }

    public boolean isShiftPressed() {
        return false;
    }
}
