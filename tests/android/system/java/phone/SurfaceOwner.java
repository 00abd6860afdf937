package phone;

import android.graphics.Rect;
import android.view.Surface;
import android.view.SurfaceHolder;

/** A view's surface, which comes and goes. */
public final class SurfaceOwner implements SurfaceHolder {
    private static final int RGB_565 = 4;

    private final Rect frame = new Rect();
    private Callback callback;
    private Surface surface;

    @Override
    public void addCallback(Callback newCallback) {
        callback = newCallback;
    }

    @Override
    public Surface getSurface() {
        return surface;
    }

    @Override
    public Rect getSurfaceFrame() {
        return frame;
    }

    /** Makes the surface if there is none, and gives it this size. */
    void provide(Rect size) {
        boolean isNew = surface == null;
        if (isNew) {
            surface = new Surface(Kernel.newWindow());
        } else if (frame.equals(size)) {
            return;
        }
        frame.set(size);
        Kernel.resizeWindow(surface.window(), size.width(), size.height());
        if (isNew) {
            callback.surfaceCreated(this);
        }
        callback.surfaceChanged(this, RGB_565, size.width(), size.height());
    }

    void destroy() {
        if (surface != null) {
            callback.surfaceDestroyed(this);
            Kernel.abandonWindow(surface.window());
            surface = null;
        }
    }
}
