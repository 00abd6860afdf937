package android.app;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import phone.Phone;

public class Activity extends Context {
    public static final int RESULT_CANCELED = 0;
    public static final int RESULT_OK = -1;

    private Intent intent;
    private View content;
    private OnBackInvokedCallback backCallback;

    protected void onCreate(Bundle state) {}

    protected void onStart() {}

    protected void onSaveInstanceState(Bundle state) {}

    protected void onStop() {}

    protected void onDestroy() {}

    protected void onActivityResult(int request, int result, Intent answer) {}

    public void onWindowFocusChanged(boolean hasFocus) {}

    public boolean dispatchKeyEvent(KeyEvent event) {
        Phone.report("system key " + event.getKeyCode());
        return false;
    }

    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return false;
    }

    public Intent getIntent() {
        return intent;
    }

    public ComponentName getComponentName() {
        return new ComponentName();
    }

    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
        Phone.requireApi(33);
        return (priority, callback) -> {
            // Android keeps it in a hash map, which a proxy must not take for Back.
            callback.hashCode();
            backCallback = callback;
        };
    }

    public final void setVolumeControlStream(int stream) {}

    public void setContentView(View view) {
        content = view;
    }

    public void startActivity(Intent other) {
        boolean isShared = other.getAction().equals(Intent.ACTION_SEND);
        Phone.report(isShared ? "shared " + other.getStringExtra(Intent.EXTRA_TEXT) : "restart " + other.getStringExtra("page"));
    }

    public void startActivityForResult(Intent picker, int request) {
        Phone.requireMainThread();
        Phone.report("type " + picker.getStringExtra("type"));
        Phone.report("picker " + request + " " + picker.getAction() + " " + picker.getStringExtra(Intent.EXTRA_TITLE));
    }

    public void finishAndRemoveTask() {
        Phone.report("finished");
    }

    /** The system's way to an activity's protected and private parts. */
    public final class Controller {
        public void create(Intent newIntent, Bundle state) {
            intent = newIntent;
            onCreate(state);
        }

        public void start() {
            onStart();
        }

        /** Returns the saved state. */
        public Bundle stop() {
            onStop();
            Bundle state = new Bundle();
            onSaveInstanceState(state);
            return state;
        }

        public void destroy() {
            onDestroy();
        }

        public void answer(int request, int result, Intent answer) {
            onActivityResult(request, result, answer);
        }

        public View content() {
            return content;
        }

        public OnBackInvokedCallback backCallback() {
            return backCallback;
        }
    }
}
