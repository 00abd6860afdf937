package android.os;

import phone.Kernel;
import phone.Phone;

public class Process {
    public static int myPid() {
        return 0;
    }

    public static void killProcess(int pid) {
        Phone.report("ended");
        Kernel.exit();
    }
}
