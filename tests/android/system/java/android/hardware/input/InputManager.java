package android.hardware.input;

import android.os.Handler;

public final class InputManager {
    private static InputDeviceListener listener;

    public interface InputDeviceListener {
        void onInputDeviceAdded(int device);

        void onInputDeviceChanged(int device);

        void onInputDeviceRemoved(int device);
    }

    public void registerInputDeviceListener(InputDeviceListener newListener, Handler handler) {
        listener = newListener;
    }

    /** The system's side. */
    public static void remove(int device) {
        listener.onInputDeviceRemoved(device);
    }
}
