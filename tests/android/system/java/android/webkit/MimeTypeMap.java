package android.webkit;

import java.util.Map;

public final class MimeTypeMap {
    public static MimeTypeMap getSingleton() {
        return new MimeTypeMap();
    }

    public String getMimeTypeFromExtension(String extension) {
        return Map.of("json", "application/json", "txt", "text/plain").get(extension);
    }
}
