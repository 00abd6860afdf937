package android.view.inputmethod;

public interface InputConnection {
    boolean deleteSurroundingText(int before, int after);
}
