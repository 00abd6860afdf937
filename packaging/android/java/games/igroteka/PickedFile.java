package games.igroteka;

import android.content.ContentResolver;
import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.IOException;

/** Opens a picked document and hands it to the game. It may have to be downloaded first. */
final class PickedFile extends Thread {
    private final ContentResolver resolver;
    private final Uri uri;
    private final boolean isSave;

    PickedFile(ContentResolver resolver, Uri uri, boolean isSave) {
        this.resolver = resolver;
        this.uri = uri;
        this.isSave = isSave;
    }

    @Override
    public void run() {
        String name = displayName();
        try {
            ParcelFileDescriptor file = isSave ? openForWriting() : resolver.openFileDescriptor(uri, "r");
            if (file == null) {
                throw new IOException("its provider has stopped");
            }
            // A copy, since the provider learns that a write is complete when the original closes.
            if (Native.onFile(name, isSave, file.dup().detachFd(), null)) {
                file.close();
            } else {
                file.closeWithError("the file is incomplete");
            }
        } catch (IOException | RuntimeException failure) {
            Native.onFile(name, isSave, -1, String.valueOf(failure.getMessage()));
        }
    }

    /** With "w" a provider may empty the file at once, so that is only for one that has no other mode. */
    private ParcelFileDescriptor openForWriting() throws IOException {
        try {
            return resolver.openFileDescriptor(uri, "rw");
        } catch (IOException | RuntimeException refusal) {
            return resolver.openFileDescriptor(uri, "w");
        }
    }

    private String displayName() {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = resolver.query(uri, columns, null, null, null)) {
            return row != null && row.moveToFirst() ? row.getString(0) : uri.getLastPathSegment();
        } catch (RuntimeException refusal) {
            return uri.getLastPathSegment();
        }
    }
}
