package android.view.inputmethod;

import android.view.View;

public class BaseInputConnection implements InputConnection {
    public BaseInputConnection(View view, boolean isFullEditor) {}
}
