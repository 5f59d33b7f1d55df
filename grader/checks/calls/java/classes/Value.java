package gradercalls;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;

/** A value as the grader sends it. See as_tokens in values.py. */
record Value(char kind, String text, List<Value> items) {
    static Value read(Iterator<String> tokens) {
        char kind = tokens.next().charAt(0);
        List<Value> items = new ArrayList<>();
        String text = "";
        switch (kind) {
            case 'n' -> { }
            case 's' -> text = new String(
                    HexFormat.of().parseHex(tokens.next().substring(1)), StandardCharsets.UTF_8);
            case 'o' -> {
                text = read(tokens).text;
                items = read(tokens).items;
            }
            case 'l', 'e', 'm' -> {
                for (int left = Integer.parseInt(tokens.next()); left > 0; left--) {
                    items.add(read(tokens));
                }
            }
            default -> text = tokens.next();
        }
        return new Value(kind, text, items);
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Value item : items) {
            texts.add(item.text);
        }
        return texts;
    }
}
