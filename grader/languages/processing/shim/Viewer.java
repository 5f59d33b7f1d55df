package gradershim;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Watches the window through a turn, and says what a player would have been able to read. */
final class Viewer {
    /** Text that is up for one frame, and for less time than this, is only a flicker. */
    private static final long SHORTEST_READ_MILLIS = 100;

    /** The last frame that was finished. */
    Scene shown;
    int frames;
    /** When a message last appeared that differs from the earlier ones in more than its digits. */
    long lastNews;

    private final Clock clock;
    /** This turn's messages, by their text without digits: a counter is read at its last value. */
    private final Map<String, List<String>> read = new LinkedHashMap<>();
    /** Text that has been there without a break since before the input, so is no reply to it. */
    private final Set<String> leftOver = new HashSet<>();
    private final Set<String> known = new HashSet<>();
    private List<String> showing = List.of();
    private List<String> lastScreen = List.of();
    private long shownSince;
    private boolean shownWasRead = true;

    Viewer(Clock clock, Scene blank) {
        this.clock = clock;
        shown = blank;
        lastNews = clock.peek();
    }

    static List<String> textOf(Scene scene) {
        List<String> text = new ArrayList<>();
        for (Mark mark : scene.readableText()) {
            text.add(mark.words.message());
        }
        return text;
    }

    /** Each piece of text, with the x and y of its middle. */
    static List<List<Object>> placesOf(Scene scene) {
        List<List<Object>> places = new ArrayList<>();
        for (Mark mark : scene.readableText()) {
            Rectangle box = mark.bounds();
            places.add(List.of(mark.words.line(), (int) box.getCenterX(), (int) box.getCenterY()));
        }
        return places;
    }

    /** The input is complete, and what follows is the reply. */
    void beginTurn(Scene buffer) {
        read.clear();
        known.clear();
        leftOver.clear();
        leftOver.addAll(textOf(buffer));
        frames = 0;
        shownWasRead = true;
        lastNews = clock.peek();
    }

    void finishFrame(Scene scene) {
        frames++;
        if (scene == shown && frames > 1) {
            linger();
            return;
        }
        List<String> text = textOf(scene);
        if (frames > 1 && text.equals(showing)) {
            linger();
        } else {
            if (clock.peek() - shownSince >= SHORTEST_READ_MILLIS) {
                linger();
            } else if (frames > 1) {
                remember(text, showing);
            }
            leftOver.retainAll(text);
            for (String piece : text) {
                lastNews = known.add(withoutDigits(piece)) ? clock.peek() : lastNews;
            }
            showing = text;
            shownSince = clock.peek();
            shownWasRead = false;
        }
        shown = scene;
    }

    /** The frame that is up has stayed long enough to be read. */
    void linger() {
        if (!shownWasRead) {
            remember(showing, showing);
            shownWasRead = true;
        }
    }

    private void remember(List<String> text, List<String> alsoIn) {
        Map<String, List<String>> latest = new LinkedHashMap<>();
        for (String piece : text) {
            if (!leftOver.contains(piece) && (text == alsoIn || alsoIn.contains(piece))) {
                String key = withoutDigits(piece);
                latest.putIfAbsent(key, new ArrayList<>());
                latest.get(key).add(piece);
            }
        }
        read.putAll(latest);
    }

    /**
     * The messages that came and went, then those that are there now. The buffer is the frame that
     * a dialog has interrupted. It counts only if frames are being finished, and so will be shown.
     */
    List<String> screen(Scene buffer) {
        linger();
        if (frames == 0) {
            return lastScreen;
        }
        List<String> now = textOf(buffer);
        Set<String> kinds = new HashSet<>();
        for (String piece : now) {
            kinds.add(withoutDigits(piece));
        }
        List<String> screen = new ArrayList<>();
        for (Map.Entry<String, List<String>> message : read.entrySet()) {
            String kind = message.getKey();
            if (!kinds.contains(kind) && !begins(kind, kinds) && !begins(kind, read.keySet())) {
                screen.addAll(message.getValue());
            }
        }
        screen.addAll(now);
        lastScreen = screen;
        return screen;
    }

    /** Whether it is a stage in typing out one of the others, a letter at a time. */
    private static boolean begins(String text, Set<String> others) {
        for (String other : others) {
            if (other.startsWith(text) && other.length() > text.length()
                    && other.length() <= text.length() + 2) {
                return true;
            }
        }
        return false;
    }

    private static String withoutDigits(String text) {
        StringBuilder masked = new StringBuilder();
        boolean inNumber = false;
        for (char c : text.toCharArray()) {
            boolean digit = c >= '0' && c <= '9';
            if (!digit || !inNumber) {
                masked.append(digit ? '0' : c);
            }
            inNumber = digit;
        }
        return masked.toString();
    }
}
