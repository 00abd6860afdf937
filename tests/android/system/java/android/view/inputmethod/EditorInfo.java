package android.view.inputmethod;

public class EditorInfo {
    public static final int IME_ACTION_DONE = 6;
    public static final int IME_FLAG_NO_FULLSCREEN = 0x2000000;

    public int inputType;
    public int imeOptions;
}
