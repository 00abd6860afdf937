package android.database;

public interface Cursor extends AutoCloseable {
    boolean moveToFirst();

    String getString(int column);

    @Override
    void close();
}
