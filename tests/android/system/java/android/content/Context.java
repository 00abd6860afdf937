package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import java.io.File;

public class Context {
    public Context getApplicationContext() {
        return new Context();
    }

    public <T> T getSystemService(Class<T> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    public File getFilesDir() {
        return new File(System.getProperty("phone.files"));
    }

    public AssetManager getAssets() {
        return new AssetManager();
    }

    public Resources getResources() {
        return new Resources();
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }
}
