package games.igroteka;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.content.res.AssetManager;
import android.graphics.Rect;
import android.hardware.input.InputManager;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import android.provider.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The running games, as Java sees them. There is one in a process, since miniquad starts only once,
 * and it outlives activities. Rust calls the public methods, from its own threads.
 */
final class App {
    private static App instance;

    static {
        System.loadLibrary("game");
    }

    final SurfaceLender surfaces = new SurfaceLender(this);

    private final Handler mainThread = new Handler(Looper.getMainLooper());
    private final Speaker speaker = new Speaker();
    private final ClipboardManager clipboard;
    private volatile MainActivity activity;
    private volatile String page;

    // These belong to the main thread. All but the last are kept for the next activity's view.
    private Rect textField = new Rect();
    private boolean isNumberField;
    private List<Rect> dragAreas = new ArrayList<>();
    private boolean hasExited;

    private App(Context context, String page) {
        this.page = page == null ? "" : page;
        // Android 6 and 7 give this out only on a thread with a message loop.
        clipboard = context.getSystemService(ClipboardManager.class);
        Native.onCreate(context.getFilesDir().getPath());
        context.getSystemService(InputManager.class).registerInputDeviceListener(new Gamepads(), mainThread);
    }

    /** The process's app. The first call makes it, to open at this page, or with null the launcher. */
    static App get(Context context, String page) {
        if (instance == null) {
            instance = new App(context.getApplicationContext(), page);
        }
        return instance;
    }

    void attach(MainActivity newActivity) {
        activity = newActivity;
        if (hasExited) {
            // The player came back before the process had ended.
            startNewProcess("");
        }
        newActivity.view().typeAt(textField, isNumberField);
        NewerAndroid.excludeFromGestures(newActivity.view(), dragAreas);
    }

    boolean isAttached(MainActivity other) {
        return activity == other;
    }

    void onActivityDestroyed() {
        if (hasExited) {
            endProcess();
        }
    }

    /** Asks for a new activity and ends this process, so that Android starts another for it. */
    private void startNewProcess(String newPage) {
        Intent intent = Intent.makeRestartActivityTask(activity.getComponentName());
        activity.startActivity(intent.putExtra(MainActivity.PAGE, newPage));
        endProcess();
    }

    private static void endProcess() {
        Process.killProcess(Process.myPid());
    }

    // src/platform/android/java.rs calls these.

    /** The id of the open game, or nothing for the launcher. */
    public String page() {
        return page;
    }

    public void setPage(String newPage) {
        page = newPage;
    }

    public String language() {
        return Locale.getDefault().toLanguageTag();
    }

    public int dotsPerInch() {
        return activity.getResources().getDisplayMetrics().densityDpi;
    }

    public void setClipboardText(String text) {
        clipboard.setPrimaryClip(ClipData.newPlainText("", text));
    }

    /** Opens the share sheet. It throws on a device that has none. */
    public void share(String text) {
        Intent content = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        activity.startActivity(Intent.createChooser(content, null));
    }

    /** Zero if the player has chosen "Remove animations". Android keeps the setting in this process. */
    public int animates() {
        float scale = Settings.Global.getFloat(activity.getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        return scale == 0 ? 0 : 1;
    }

    public String getClipboardText() {
        ClipData clip = clipboard.getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        return text == null ? null : text.toString();
    }

    /** Shows the keyboard for a text field, or hides it if the rectangle is empty. */
    public void typeAt(int left, int top, int right, int bottom, final boolean isNumber) {
        final Rect field = new Rect(left, top, right, bottom);
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                textField = field;
                isNumberField = isNumber;
                activity.view().typeAt(field, isNumber);
            }
        });
    }

    /** Keeps drags that start in these rectangles, of four sides each, from becoming Back. */
    public void keepDrags(int[] sides) {
        final List<Rect> areas = new ArrayList<>();
        for (int at = 0; at < sides.length; at += 4) {
            areas.add(new Rect(sides[at], sides[at + 1], sides[at + 2], sides[at + 3]));
        }
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                dragAreas = areas;
                NewerAndroid.excludeFromGestures(activity.view(), areas);
            }
        });
    }

    public void chooseFile(final String name) {
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                activity.chooseFile(name);
            }
        });
    }

    public int writeSound(short[] samples, int rate) {
        return speaker.write(samples, rate);
    }

    public void endSound() {
        speaker.stop();
    }

    /** Saves, and carries on in a new process. Out of sight, that waits until the player is back. */
    public void restart() {
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                if (surfaces.takeBack()) {
                    startNewProcess(page);
                } else {
                    endProcess();
                }
            }
        });
    }

    /** Closes the activity, and after it the process. All is saved by now. */
    public void exit() {
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                hasExited = true;
                activity.finishAndRemoveTask();
            }
        });
    }

    // miniquad takes this object for its own activity, and aborts if a method that it calls is
    // missing. It calls the clipboard's two, and these.

    public AssetManager getAssets() {
        return activity.getAssets();
    }

    /** Does nothing: the system's bars stay, so that Back and the clock are always at hand. */
    public void setFullScreen(boolean isFull) {}

    /** Does nothing: the keyboard follows {@link #typeAt}. */
    public void showKeyboard(boolean isShown) {}
}
