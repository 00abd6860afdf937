package games.igroteka;

import android.hardware.input.InputManager;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;

/** Tells the games of gamepads. Main thread only. */
final class Gamepads implements InputManager.InputDeviceListener {
    /** Returns whether this is a gamepad's button that games use. A keyboard's arrows are not. */
    static boolean onKey(KeyEvent event) {
        return (event.isFromSource(InputDevice.SOURCE_GAMEPAD) || event.isFromSource(InputDevice.SOURCE_JOYSTICK))
                && Native.onPadKey(event.getDeviceId(), event.getKeyCode(), event.getAction() == KeyEvent.ACTION_DOWN);
    }

    /** Returns whether this is a gamepad's. If it were left alone, Android would make keys of the sticks. */
    static boolean onMotion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK)) {
            return false;
        }
        Native.onPadMotion(
                event.getDeviceId(),
                event.getAxisValue(MotionEvent.AXIS_X),
                event.getAxisValue(MotionEvent.AXIS_Y),
                event.getAxisValue(MotionEvent.AXIS_HAT_X),
                event.getAxisValue(MotionEvent.AXIS_HAT_Y),
                Math.max(event.getAxisValue(MotionEvent.AXIS_LTRIGGER), event.getAxisValue(MotionEvent.AXIS_BRAKE)),
                Math.max(event.getAxisValue(MotionEvent.AXIS_RTRIGGER), event.getAxisValue(MotionEvent.AXIS_GAS)));
        return true;
    }

    @Override
    public void onInputDeviceAdded(int device) {}

    @Override
    public void onInputDeviceChanged(int device) {}

    @Override
    public void onInputDeviceRemoved(int device) {
        Native.onDeviceRemoved(device);
    }
}
