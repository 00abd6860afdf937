package android.content;

public record ClipData(Item item) {
    public record Item(CharSequence getText) {}

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return new ClipData(new Item(text));
    }

    public int getItemCount() {
        return 1;
    }

    public Item getItemAt(int index) {
        return item;
    }
}
