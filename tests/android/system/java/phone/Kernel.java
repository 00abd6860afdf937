package phone;

/** What the stand-ins cannot do in Java. See native/android.c. */
public final class Kernel {
    static {
        System.loadLibrary("android");
    }

    private Kernel() {}

    /** Loads the app's library against the stand-ins, before the JVM loads it against glibc. */
    static native void preload(String library);

    static native long newWindow();

    static native void resizeWindow(long window, int width, int height);

    static native void abandonWindow(long window);

    static native void loseContext();

    static native void writeFrame(String path);

    public static native int open(String path, boolean isForWriting);

    public static native int dup(int descriptor);

    public static native void close(int descriptor);

    /** Ends the process at once, as a kill does. */
    public static native void exit();
}
