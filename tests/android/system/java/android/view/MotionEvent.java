package android.view;

import java.util.List;

/** Every finger that is down, and what has happened to the one at the action's index. A stick is one finger. */
public record MotionEvent(int getActionMasked, int getActionIndex, List<Finger> fingers) {
    public static final int ACTION_DOWN = 0;
    public static final int ACTION_UP = 1;
    public static final int ACTION_MOVE = 2;
    public static final int ACTION_CANCEL = 3;
    public static final int ACTION_POINTER_DOWN = 5;
    public static final int ACTION_POINTER_UP = 6;
    public static final int AXIS_X = 0;
    public static final int AXIS_Y = 1;
    public static final int AXIS_HAT_X = 15;
    public static final int AXIS_HAT_Y = 16;
    public static final int AXIS_LTRIGGER = 17;
    public static final int AXIS_RTRIGGER = 18;
    public static final int AXIS_GAS = 22;
    public static final int AXIS_BRAKE = 23;

    public record Finger(int id, float x, float y) {}

    public boolean isFromSource(int source) {
        return source == InputDevice.SOURCE_JOYSTICK;
    }

    public int getDeviceId() {
        return getPointerId(0);
    }

    public float getAxisValue(int axis) {
        return axis == AXIS_X ? getX() : axis == AXIS_Y ? getY() : 0;
    }

    public int getPointerCount() {
        return fingers.size();
    }

    public int getPointerId(int index) {
        return fingers.get(index).id();
    }

    public float getX(int index) {
        return fingers.get(index).x();
    }

    public float getY(int index) {
        return fingers.get(index).y();
    }

    public float getX() {
        return getX(0);
    }

    public float getY() {
        return getY(0);
    }
}
