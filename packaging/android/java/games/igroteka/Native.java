package games.igroteka;

/** What we tell the games. See src/platform/android/natives.rs. */
final class Native {
    private Native() {}

    /** Comes before all else. */
    static native void onCreate(String filesFolder);

    /** Lets frames be drawn. */
    static native void show();

    /** Waits until the game is paused and saved. Returns false if its last frame is still to come. */
    static native boolean hide();

    /** Waits until a frame of this size has been drawn. */
    static native void awaitFrame(int width, int height);

    /** Tells how much of each side of the surface is under the system's bars or a notch. */
    static native void onInsets(int left, int top, int right, int bottom);

    static native void onFocus(boolean hasFocus);

    static native void onTouch(int finger, int action, float x, float y);

    /** Returns whether games use this key. */
    static native boolean onKey(int code, boolean isDown, boolean ctrl, boolean shift);

    /** Returns whether games use this button. */
    static native boolean onPadKey(int device, int code, boolean isDown);

    static native void onPadMotion(
            int device, float x, float y, float hatX, float hatY, float leftTrigger, float rightTrigger);

    static native void onDeviceRemoved(int device);

    static native void onText(String text);

    /** Reads or writes the picked file and closes it. The failure is null if it is open. Returns false if a write failed. */
    static native boolean onFile(String name, boolean isSave, int descriptor, String failure);
}
