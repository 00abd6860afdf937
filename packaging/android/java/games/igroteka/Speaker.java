package games.igroteka;

import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioTrack;

/** The sound output. Only Rust's sound thread uses it. */
final class Speaker {
    private AudioTrack track;

    /** Waits for room, and returns how many samples were taken, or a negative error. */
    @SuppressWarnings("deprecation")
    int write(short[] samples, int rate) {
        if (track == null) {
            int mono = AudioFormat.CHANNEL_OUT_MONO;
            int pcm = AudioFormat.ENCODING_PCM_16BIT;
            int bytes = AudioTrack.getMinBufferSize(rate, mono, pcm);
            track = new AudioTrack(AudioManager.STREAM_MUSIC, rate, mono, pcm, bytes, AudioTrack.MODE_STREAM);
        }
        boolean isOpen = track.getState() == AudioTrack.STATE_INITIALIZED;
        if (isOpen && track.getPlayState() != AudioTrack.PLAYSTATE_PLAYING) {
            track.play();
        }
        int written = isOpen ? track.write(samples, 0, samples.length) : AudioTrack.ERROR;
        if (written < 0) {
            // The next sound tries afresh.
            track.release();
            track = null;
        }
        return written;
    }

    /** Plays out what has been written, and lets the device sleep. */
    void stop() {
        if (track != null) {
            track.stop();
        }
    }
}
