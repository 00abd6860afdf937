package android.content;

import android.net.Uri;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    public static final String ACTION_MAIN = "main";
    public static final String ACTION_CREATE_DOCUMENT = "save";
    public static final String ACTION_OPEN_DOCUMENT = "open";
    public static final String ACTION_SEND = "send";
    public static final String EXTRA_TEXT = "text";
    public static final String CATEGORY_OPENABLE = "openable";
    public static final String EXTRA_TITLE = "title";

    private final String action;
    private final Map<String, String> extras = new HashMap<>();
    private Uri data;

    public Intent(String action) {
        this.action = action;
    }

    public static Intent makeRestartActivityTask(ComponentName activity) {
        return new Intent(ACTION_MAIN);
    }

    public static Intent createChooser(Intent content, CharSequence title) {
        return content;
    }

    public String getAction() {
        return action;
    }

    public Intent addCategory(String category) {
        return this;
    }

    public Intent setType(String type) {
        return putExtra("type", type);
    }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }

    public String getStringExtra(String name) {
        return extras.get(name);
    }

    public Intent setData(Uri newData) {
        data = newData;
        return this;
    }

    public Uri getData() {
        return data;
    }
}
