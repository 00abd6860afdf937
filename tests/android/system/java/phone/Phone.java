package phone;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.graphics.Rect;
import android.hardware.input.InputManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.MotionEvent.Finger;
import android.view.inputmethod.EditorInfo;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Scanner;

/**
 * Plays Android for one process of the app. Each line of standard input is a command for the main
 * thread, with tabs between its words. Standard error gets "done" after each, and the reports.
 */
public final class Phone {
    public static final int DOTS_PER_INCH = Integer.getInteger("phone.dpi");

    private static Thread mainThread;

    private final TouchScreen touchScreen = new TouchScreen();
    private Rect size;
    private static Window window;

    private Phone() {}

    public static void main(String[] arguments) throws InterruptedException {
        mainThread = Thread.currentThread();
        // As on Android, an exception on any thread ends the app.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Kernel.preload(System.getProperty("phone.library"));
        new Thread(new Phone()::readCommands).start();
        Looper.loop();
    }

    /** Tells the test of something that the app has done. */
    public static void report(String event) {
        printLine("report " + event.replace("\n", "\\n"));
    }

    public static void sendKey(KeyEvent event) {
        window.activity().dispatchKeyEvent(event);
    }

    public static void requireMainThread() {
        if (Thread.currentThread() != mainThread) {
            throw new IllegalStateException("only the main thread may do this");
        }
    }

    public static void requireApi(int level) {
        if (Build.VERSION.SDK_INT < level) {
            throw new NoSuchMethodError("this needs API " + level);
        }
    }

    static int pixels(int dp) {
        return dp * DOTS_PER_INCH / 160;
    }

    /** Writes a line in one piece, since the game's thread writes to the same pipe. */
    private static void printLine(String line) {
        System.err.writeBytes((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private void readCommands() {
        Handler handler = new Handler(Looper.getMainLooper());
        Scanner input = new Scanner(System.in, StandardCharsets.UTF_8);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split("\t", -1);
            handler.post(() -> {
                obey(words);
                printLine("done");
            });
        }
        Kernel.exit();
    }

    private void obey(String[] words) {
        switch (words[0]) {
            case "size" -> size = new Rect(0, 0, number(words[1]), number(words[2]));
            case "launch" -> window = new Window(intent(words[1]), null);
            case "restore" -> window = new Window(intent(""), state(words[1]));
            case "show" -> window.show(size);
            case "lay-out" -> window.layOut(size);
            case "stop" -> window.stop();
            case "hide" -> window.hide();
            case "destroy" -> window.destroy();
            case "recreate" -> recreate();
            case "replace" -> replace();
            case "down" -> touchScreen.down(window, finger(words));
            case "move" -> touchScreen.move(window, finger(words));
            case "up" -> touchScreen.up(window, number(words[1]));
            case "back" -> window.back();
            case "key" -> window.key(number(words[1]), number(words[2]), false);
            case "ctrl" -> window.key(number(words[1]), 0, true);
            case "text" -> window.text(words[1]);
            case "erase" -> window.view().onCreateInputConnection(new EditorInfo()).deleteSurroundingText(1, 0);
            case "button" -> window.padButton(number(words[1]), number(words[2]));
            case "stick" -> window.activity()
                    .dispatchGenericMotionEvent(new MotionEvent(MotionEvent.ACTION_MOVE, 0, List.of(finger(words))));
            case "unplug" -> InputManager.remove(number(words[1]));
            case "set" -> System.setProperty("setting." + words[1], words[2]);
            case "copy" -> new ClipboardManager().setPrimaryClip(ClipData.newPlainText("", words[1]));
            case "answer" -> window.answer(number(words[1]), words[2]);
            case "lose-context" -> Kernel.loseContext();
            case "write-frame" -> Kernel.writeFrame(words[1]);
            default -> throw new IllegalArgumentException(words[0]);
        }
    }

    /** Destroys the activity and makes another from its state, as a change of wallpaper does. */
    private void recreate() {
        window.destroy();
        window = new Window(intent(""), window.savedState());
        window.show(size);
    }

    /** Shows a new activity and only then destroys the old one, as clearing the task does. */
    private void replace() {
        Window old = window;
        window = new Window(intent(""), null);
        window.show(size);
        old.destroy();
    }

    private static Intent intent(String page) {
        return new Intent(Intent.ACTION_MAIN).putExtra("page", page.isEmpty() ? null : page);
    }

    private static Bundle state(String page) {
        Bundle state = new Bundle();
        state.putString("page", page);
        return state;
    }

    private static Finger finger(String[] words) {
        return new Finger(number(words[1]), Float.parseFloat(words[2]), Float.parseFloat(words[3]));
    }

    private static int number(String word) {
        return Integer.parseInt(word);
    }
}
