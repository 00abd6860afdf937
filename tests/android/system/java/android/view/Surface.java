package android.view;

/** Holds the address of a native window. */
public record Surface(long window) {}
