package android.net;

import java.io.File;

public record Uri(String path) {
    public String getLastPathSegment() {
        return new File(path).getName();
    }
}
