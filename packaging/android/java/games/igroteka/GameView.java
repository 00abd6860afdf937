package games.igroteka;

import android.content.Context;
import android.graphics.Rect;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import android.view.inputmethod.BaseInputConnection;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import android.view.inputmethod.InputMethodManager;

/** The surface that games draw on, with its touches and soft keyboard. Main thread only. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    private final SurfaceLender surfaces;
    private final InputMethodManager keyboard;
    /** The text field that is being typed in, or empty. */
    private final Rect field = new Rect();

    private boolean isNumberField;
    private boolean isStarted;
    private boolean hasSurface;

    GameView(Context context, SurfaceLender surfaces) {
        super(context);
        this.surfaces = surfaces;
        keyboard = context.getSystemService(InputMethodManager.class);
        getHolder().addCallback(this);
        setFocusableInTouchMode(true);
    }

    void setStarted(boolean started) {
        isStarted = started;
        updateSurface();
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        // surfaceChanged follows, with the size.
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        hasSurface = width > 0 && height > 0;
        updateSurface();
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        hasSurface = false;
        updateSurface();
    }

    private void updateSurface() {
        if (isStarted && hasSurface) {
            surfaces.lend(getHolder());
        } else {
            surfaces.takeBack(getHolder());
        }
    }

    /** From Android 15 the view lies under the bars and the notch. Before that, these are all zero. */
    @Override
    @SuppressWarnings("deprecation")
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Native.onInsets(
                insets.getSystemWindowInsetLeft(),
                insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(),
                insets.getSystemWindowInsetBottom());
        return insets;
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        int action = event.getActionMasked();
        boolean isForAll = action == MotionEvent.ACTION_MOVE || action == MotionEvent.ACTION_CANCEL;
        for (int index = 0; index < event.getPointerCount(); index++) {
            if (isForAll || index == event.getActionIndex()) {
                Native.onTouch(event.getPointerId(index), action, event.getX(index), event.getY(index));
            }
        }
        // The player may have put the keyboard away without leaving the field.
        if (action == MotionEvent.ACTION_UP && field.contains((int) event.getX(), (int) event.getY())) {
            keyboard.showSoftInput(this, 0);
        }
        return true;
    }

    void typeAt(Rect newField, boolean isNumber) {
        boolean wasTyping = onCheckIsTextEditor();
        boolean needsKeyboard = !wasTyping || isNumber != isNumberField;
        isNumberField = isNumber;
        field.set(newField);
        if (wasTyping && field.isEmpty()) {
            keyboard.hideSoftInputFromWindow(getWindowToken(), 0);
            keyboard.restartInput(this);
        } else if (needsKeyboard && !field.isEmpty()) {
            requestFocus();
            keyboard.restartInput(this);
            keyboard.showSoftInput(this, 0);
        }
    }

    /** The system pans the window to keep this above the keyboard. */
    @Override
    public void getFocusedRect(Rect out) {
        out.set(field);
    }

    @Override
    public boolean onCheckIsTextEditor() {
        return !field.isEmpty();
    }

    /** With no text of its own to edit, a keyboard sends all that is typed as key events. */
    @Override
    public InputConnection onCreateInputConnection(EditorInfo info) {
        info.inputType = isNumberField ? InputType.TYPE_CLASS_NUMBER : InputType.TYPE_NULL;
        info.imeOptions = EditorInfo.IME_FLAG_NO_FULLSCREEN | EditorInfo.IME_ACTION_DONE;
        return onCheckIsTextEditor() ? new KeyConnection(this) : null;
    }

    /** A keyboard of digits erases by editing the text, of which there is none here. */
    private static final class KeyConnection extends BaseInputConnection {
        KeyConnection(GameView view) {
            super(view, false);
        }

        @Override
        public boolean deleteSurroundingText(int before, int after) {
            for (int count = 0; count < Math.min(before, 64); count++) {
                sendKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_DEL));
                sendKeyEvent(new KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_DEL));
            }
            return true;
        }
    }
}
