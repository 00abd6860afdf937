package android.text;

public interface InputType {
    int TYPE_NULL = 0;
    int TYPE_CLASS_NUMBER = 2;
}
