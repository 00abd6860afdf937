package android.media;

import java.util.concurrent.locks.LockSupport;
import phone.Phone;

/** Takes samples as fast as they would play, and reports a sound that was not silence. */
public class AudioTrack {
    public static final int MODE_STREAM = 1;
    public static final int STATE_INITIALIZED = 1;
    public static final int PLAYSTATE_STOPPED = 1;
    public static final int PLAYSTATE_PLAYING = 3;
    public static final int ERROR = -1;

    private final int rate;
    private int playState = PLAYSTATE_STOPPED;
    private boolean isHeard;

    public AudioTrack(int stream, int rate, int channels, int format, int bytes, int mode) {
        this.rate = rate;
    }

    public static int getMinBufferSize(int rate, int channels, int format) {
        return 7056;
    }

    public int getState() {
        return STATE_INITIALIZED;
    }

    public int getPlayState() {
        return playState;
    }

    public void play() {
        playState = PLAYSTATE_PLAYING;
    }

    public int write(short[] samples, int offset, int count) {
        for (int at = offset; at < offset + count; at++) {
            isHeard |= playState == PLAYSTATE_PLAYING && samples[at] != 0;
        }
        LockSupport.parkNanos(count * 1_000_000_000L / rate);
        return count;
    }

    public void stop() {
        if (isHeard) {
            Phone.report("sound");
        }
        playState = PLAYSTATE_STOPPED;
        isHeard = false;
    }

    public void release() {}
}
