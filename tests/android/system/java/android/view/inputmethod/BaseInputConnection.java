package android.view.inputmethod;

import android.view.KeyEvent;
import android.view.View;
import phone.Phone;

public class BaseInputConnection implements InputConnection {
    public BaseInputConnection(View view, boolean isFullEditor) {}

    /** It edits a text of its own, which is always empty. */
    @Override
    public boolean deleteSurroundingText(int before, int after) {
        return true;
    }

    public boolean sendKeyEvent(KeyEvent event) {
        Phone.sendKey(event);
        return false;
    }
}
