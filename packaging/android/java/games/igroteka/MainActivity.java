package games.igroteka;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.webkit.MimeTypeMap;

/** The app's one screen. Android may replace it at any time, so the games belong to {@link App}. */
public final class MainActivity extends Activity {
    /** The key, in an intent or a saved state, of the game to open: "klondike" or "klondike/123". */
    static final String PAGE = "page";

    private static final int OPEN = 1;
    private static final int SAVE = 2;

    private App app;
    private GameView view;
    private boolean hasBackCallback;
    private boolean isPicking;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        app = App.get(this, state != null ? state.getString(PAGE) : getIntent().getStringExtra(PAGE));
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new GameView(this, app.surfaces);
        setContentView(view);
        view.requestFocus();
        hasBackCallback = NewerAndroid.listenForBack(this, new Runnable() {
            @Override
            public void run() {
                Native.onKey(KeyEvent.KEYCODE_BACK, true, false, false);
                Native.onKey(KeyEvent.KEYCODE_BACK, false, false, false);
            }
        });
        app.attach(this);
    }

    @Override
    protected void onStart() {
        super.onStart();
        view.setStarted(true);
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        if (app.isAttached(this)) {
            Native.onFocus(hasFocus);
        }
    }

    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        state.putString(PAGE, app.page());
    }

    @Override
    protected void onStop() {
        view.setStarted(false);
        super.onStop();
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        app.onActivityDestroyed();
    }

    /** Android 10 deprecates ACTION_MULTIPLE, but still sends a soft keyboard's Cyrillic by it. */
    @Override
    @SuppressWarnings("deprecation")
    public boolean dispatchKeyEvent(KeyEvent event) {
        int code = event.getKeyCode();
        if (event.getAction() == KeyEvent.ACTION_MULTIPLE) {
            Native.onText(event.getCharacters());
            return true;
        }
        if (Gamepads.onKey(event)) {
            return true;
        }
        if (code == KeyEvent.KEYCODE_BACK && hasBackCallback) {
            return super.dispatchKeyEvent(event);
        }
        if (code == KeyEvent.KEYCODE_BACK && event.getRepeatCount() > 0) {
            // Holding it would go all the way out.
            return true;
        }
        boolean isDown = event.getAction() == KeyEvent.ACTION_DOWN;
        // A dead key's value is negative.
        if (isDown && !event.isCtrlPressed() && event.getUnicodeChar() > 0) {
            Native.onText(new String(Character.toChars(event.getUnicodeChar())));
        }
        return Native.onKey(code, isDown, event.isCtrlPressed(), event.isShiftPressed())
                || super.dispatchKeyEvent(event);
    }

    @Override
    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return Gamepads.onMotion(event) || super.dispatchGenericMotionEvent(event);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        isPicking = false;
        if (result == RESULT_OK && answer != null && answer.getData() != null) {
            new PickedFile(getContentResolver(), answer.getData(), request == SAVE).start();
        }
    }

    GameView view() {
        return view;
    }

    /** Only with its extension's type does a second "a.json" become "a (1).json", and not "a.json (1)". */
    private static String typeOf(String name) {
        String type = MimeTypeMap.getSingleton().getMimeTypeFromExtension(name.substring(name.lastIndexOf('.') + 1));
        return type == null ? "application/octet-stream" : type;
    }

    /** Asks where to save a file of this name or, if the name is empty, which file to open. */
    void chooseFile(String name) {
        if (isPicking) {
            // A double tap would put one picker on top of another.
            return;
        }
        boolean isSave = !name.isEmpty();
        Intent intent = new Intent(isSave ? Intent.ACTION_CREATE_DOCUMENT : Intent.ACTION_OPEN_DOCUMENT);
        // Providers disagree on types, and games tell a file by its content anyway.
        intent.addCategory(Intent.CATEGORY_OPENABLE).setType(isSave ? typeOf(name) : "*/*");
        intent.putExtra(Intent.EXTRA_TITLE, name);
        try {
            startActivityForResult(intent, isSave ? SAVE : OPEN);
            isPicking = true;
        } catch (ActivityNotFoundException absence) {
            Native.onFile(name, isSave, -1, "this device has no file picker");
        }
    }
}
