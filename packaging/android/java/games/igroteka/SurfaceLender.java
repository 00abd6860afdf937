package games.igroteka;

import android.graphics.Rect;
import android.view.SurfaceHolder;
import quad_native.QuadNative;

/** Lends miniquad one surface at a time, for as long as the player can see it. Main thread only. */
final class SurfaceLender {
    private final App app;
    /** The surface that is on loan, or null. */
    private SurfaceHolder lent;
    /** The size that miniquad was last told. It is empty until the games have started. */
    private final Rect size = new Rect();

    SurfaceLender(App app) {
        this.app = app;
    }

    /** Lends a surface in place of any other, or passes on the new size of the one that is on loan. */
    void lend(SurfaceHolder holder) {
        if (size.isEmpty()) {
            start(holder);
            return;
        }
        if (lent != holder) {
            takeBack();
            lent = holder;
            QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
            Native.show();
        }
        if (!size.equals(holder.getSurfaceFrame())) {
            tellSize();
            Native.awaitFrame(size.width(), size.height());
        }
    }

    /** Takes this surface back, unless another has replaced it. */
    void takeBack(SurfaceHolder holder) {
        if (lent == holder) {
            takeBack();
        }
    }

    /** Pauses and saves the game, takes back the surface, and returns whether one was on loan. */
    boolean takeBack() {
        if (lent == null) {
            return false;
        }
        lent = null;
        // miniquad spins if it has a frame to draw and no surface. A late frame keeps the old one.
        if (Native.hide()) {
            QuadNative.surfaceOnSurfaceDestroyed();
        }
        return true;
    }

    /** Starts the games no sooner than this, because miniquad spins until its first surface. */
    private void start(SurfaceHolder holder) {
        lent = holder;
        QuadNative.activityOnCreate(app);
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
        tellSize();
        Native.show();
    }

    private void tellSize() {
        size.set(lent.getSurfaceFrame());
        QuadNative.surfaceOnSurfaceChanged(lent.getSurface(), size.width(), size.height());
    }
}
