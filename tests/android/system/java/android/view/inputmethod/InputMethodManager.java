package android.view.inputmethod;

import android.os.IBinder;
import android.text.InputType;
import android.view.View;
import phone.Phone;

public final class InputMethodManager {
    public boolean showSoftInput(View view, int flags) {
        Phone.requireMainThread();
        EditorInfo info = new EditorInfo();
        boolean takesText = view.onCreateInputConnection(info) != null;
        if (takesText) {
            Phone.report(info.inputType == InputType.TYPE_CLASS_NUMBER ? "keyboard digits" : "keyboard letters");
        }
        return takesText;
    }

    public boolean hideSoftInputFromWindow(IBinder window, int flags) {
        Phone.report("keyboard hidden");
        return true;
    }

    public void restartInput(View view) {}
}
