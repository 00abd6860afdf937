package android.view;

import android.graphics.Rect;
import android.os.IBinder;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import java.util.List;
import phone.Phone;

public class View {
    private List<Rect> gestureExclusions = List.of();

    public boolean requestFocus() {
        Phone.requireMainThread();
        return true;
    }

    public void setFocusableInTouchMode(boolean isFocusable) {}

    public void getFocusedRect(Rect out) {}

    public IBinder getWindowToken() {
        return null;
    }

    public void setSystemGestureExclusionRects(List<Rect> areas) {
        Phone.requireApi(29);
        Phone.requireMainThread();
        gestureExclusions = areas;
    }

    public List<Rect> getSystemGestureExclusionRects() {
        return gestureExclusions;
    }

    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        return insets;
    }

    public boolean onTouchEvent(MotionEvent event) {
        return false;
    }

    public boolean onCheckIsTextEditor() {
        return false;
    }

    public InputConnection onCreateInputConnection(EditorInfo info) {
        return null;
    }
}
