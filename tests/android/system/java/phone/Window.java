package phone;

import android.app.Activity;
import android.content.Intent;
import android.graphics.Rect;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.SurfaceView;
import android.view.WindowInsets;
import games.igroteka.MainActivity;

/** One activity, taken through its life in the order that we understand Android to use. */
final class Window {
    private final Activity activity = new MainActivity();
    private final Activity.Controller controller = activity.new Controller();
    private final SurfaceView view;
    private final SurfaceOwner surface;
    private boolean isStarted;
    private Bundle savedState;

    Window(Intent intent, Bundle state) {
        controller.create(intent, state);
        view = (SurfaceView) controller.content();
        surface = (SurfaceOwner) view.getHolder();
    }

    Activity activity() {
        return activity;
    }

    SurfaceView view() {
        return view;
    }

    Bundle savedState() {
        return savedState;
    }

    void show(Rect size) {
        if (!isStarted) {
            isStarted = true;
            controller.start();
        }
        layOut(size);
        activity.onWindowFocusChanged(true);
    }

    /** From Android 15 a window lies under a status bar of 48 dp and a gesture bar of 24 dp. */
    void layOut(Rect size) {
        boolean isUnderBars = Build.VERSION.SDK_INT >= 35;
        view.onApplyWindowInsets(
                isUnderBars ? new WindowInsets(0, Phone.pixels(48), 0, Phone.pixels(24)) : new WindowInsets(0, 0, 0, 0));
        surface.provide(size);
    }

    /** Stops the activity but leaves it its surface, as turning the screen off does. */
    void stop() {
        if (isStarted) {
            isStarted = false;
            activity.onWindowFocusChanged(false);
            savedState = controller.stop();
            Phone.report("state " + savedState.getString("page"));
        }
    }

    void hide() {
        activity.onWindowFocusChanged(false);
        surface.destroy();
        stop();
    }

    void destroy() {
        hide();
        controller.destroy();
    }

    /** From Android 16, Back goes to a callback and never comes as a key. */
    void back() {
        if (Build.VERSION.SDK_INT >= 36) {
            controller.backCallback().onBackInvoked();
        } else {
            key(KeyEvent.KEYCODE_BACK, 0, false);
        }
    }

    void key(int code, int character, boolean withCtrl) {
        activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, code, character, null, withCtrl, 0));
        activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_UP, code, character, null, withCtrl, 0));
    }

    void padButton(int device, int code) {
        activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, code, 0, null, false, device));
        activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_UP, code, 0, null, false, device));
    }

    /** Sends text that has no keys, as a soft keyboard sends Cyrillic. */
    void text(String text) {
        activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_MULTIPLE, 0, 0, text, false, 0));
    }

    /** Answers the picker with a file or, if the path is empty, cancels it. */
    void answer(int request, String path) {
        if (path.isEmpty()) {
            controller.answer(request, Activity.RESULT_CANCELED, null);
        } else {
            controller.answer(request, Activity.RESULT_OK, new Intent("").setData(new Uri(path)));
        }
    }
}
