package android.content;

import phone.Phone;

public class ClipboardManager {
    private static volatile ClipData clip;

    public void setPrimaryClip(ClipData newClip) {
        clip = newClip;
        Phone.report("copied " + newClip.item().getText());
    }

    public ClipData getPrimaryClip() {
        return clip;
    }
}
