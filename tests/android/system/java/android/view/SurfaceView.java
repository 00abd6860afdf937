package android.view;

import android.content.Context;
import phone.SurfaceOwner;

public class SurfaceView extends View {
    private final SurfaceHolder holder = new SurfaceOwner();

    public SurfaceView(Context context) {}

    public SurfaceHolder getHolder() {
        return holder;
    }
}
