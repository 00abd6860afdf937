package android.os;

import java.io.IOException;
import phone.Kernel;

public record ParcelFileDescriptor(int detachFd) {
    public ParcelFileDescriptor dup() throws IOException {
        return new ParcelFileDescriptor(Kernel.dup(detachFd));
    }

    public void closeWithError(String message) throws IOException {
        close();
    }

    public void close() throws IOException {
        Kernel.close(detachFd);
    }
}
