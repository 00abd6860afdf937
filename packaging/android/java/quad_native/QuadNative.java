package quad_native;

import android.view.Surface;

/** The functions of miniquad that we use. It fixes the names of this package and class. */
public final class QuadNative {
    private QuadNative() {}

    /**
     * Runs quad_main, and keeps the object whose methods Rust calls. The other three must be called
     * on the same thread, and after this.
     */
    public static native void activityOnCreate(Object app);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

    public static native void surfaceOnSurfaceDestroyed();
}
