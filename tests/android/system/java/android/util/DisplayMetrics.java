package android.util;

import phone.Phone;

public class DisplayMetrics {
    public int densityDpi = Phone.DOTS_PER_INCH;
}
