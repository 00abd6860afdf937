package phone;

import android.graphics.Rect;
import android.os.Build;
import android.view.MotionEvent;
import android.view.MotionEvent.Finger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns fingers into a window's touch events, unless the system takes them for its Back gesture. */
final class TouchScreen {
    private static final int GESTURE_WIDTH = Phone.pixels(30);
    private static final int GESTURE_SLOP = Phone.pixels(12);
    private static final int EXCLUSION_LIMIT = Phone.pixels(200);

    private final List<Finger> fingers = new ArrayList<>();
    /** Where a lone finger came down that may yet turn out to be Back, or null. */
    private Finger gestureStart;
    private boolean isGesture;

    void down(Window window, Finger finger) {
        fingers.add(finger);
        boolean isFirst = fingers.size() == 1;
        gestureStart = isFirst && mayBeGesture(window, finger) ? finger : null;
        send(window, isFirst ? MotionEvent.ACTION_DOWN : MotionEvent.ACTION_POINTER_DOWN, fingers.size() - 1);
    }

    void move(Window window, Finger finger) {
        fingers.set(indexOf(finger.id()), finger);
        if (gestureStart != null && Math.abs(finger.x() - gestureStart.x()) > GESTURE_SLOP) {
            send(window, MotionEvent.ACTION_CANCEL, 0);
            isGesture = true;
        }
        send(window, MotionEvent.ACTION_MOVE, 0);
    }

    void up(Window window, int id) {
        int index = indexOf(id);
        send(window, fingers.size() == 1 ? MotionEvent.ACTION_UP : MotionEvent.ACTION_POINTER_UP, index);
        fingers.remove(index);
        if (isGesture) {
            isGesture = false;
            window.back();
        }
    }

    private void send(Window window, int action, int index) {
        if (!isGesture) {
            window.view().onTouchEvent(new MotionEvent(action, index, List.copyOf(fingers)));
        }
    }

    private int indexOf(int id) {
        return fingers.stream().map(Finger::id).toList().indexOf(id);
    }

    /** Whether a finger is at a side, outside what is granted of the view's exclusions. */
    private static boolean mayBeGesture(Window window, Finger finger) {
        int x = (int) finger.x();
        int y = (int) finger.y();
        int width = window.view().getHolder().getSurfaceFrame().width();
        if (Build.VERSION.SDK_INT < 29 || Math.min(x, width - x) > GESTURE_WIDTH) {
            return false;
        }
        // Android grants them from the bottom up, until the side's limit is used.
        List<Rect> areas = new ArrayList<>(window.view().getSystemGestureExclusionRects());
        areas.removeIf(area -> x < area.left || x >= area.right);
        areas.sort(Comparator.comparingInt(area -> -area.bottom));
        int allowed = EXCLUSION_LIMIT;
        for (Rect area : areas) {
            if (area.contains(x, y) && area.bottom - y <= allowed) {
                return false;
            }
            allowed -= area.height();
        }
        return true;
    }
}
