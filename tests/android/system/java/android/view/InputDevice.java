package android.view;

public final class InputDevice {
    public static final int SOURCE_GAMEPAD = 0x401;
    public static final int SOURCE_JOYSTICK = 0x1000010;
}
