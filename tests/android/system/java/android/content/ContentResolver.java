package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import phone.Kernel;

/** A provider that, like some real ones, tells no names and does not empty a file for writing. */
public class ContentResolver {
    public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        int descriptor = Kernel.open(uri.path(), !mode.equals("r"));
        if (descriptor < 0) {
            throw new FileNotFoundException("no such document");
        }
        return new ParcelFileDescriptor(descriptor);
    }

    public Cursor query(Uri uri, String[] columns, String selection, String[] arguments, String order) {
        return null;
    }
}
