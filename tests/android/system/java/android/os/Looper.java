package android.os;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

public final class Looper {
    private static final Looper MAIN = new Looper();

    final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

    public static Looper getMainLooper() {
        return MAIN;
    }

    public static void loop() throws InterruptedException {
        while (true) {
            MAIN.tasks.take().run();
        }
    }
}
