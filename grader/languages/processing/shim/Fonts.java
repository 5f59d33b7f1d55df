package gradershim;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import processing.core.PApplet;
import processing.core.PFont;

/** Processing's own typeface stands in for every other, so that no mark depends on the machine. */
final class Fonts {
    private static final Recent<Font> SIZES = new Recent<>(200);
    private static final Recent<PFont> FONTS = new Recent<>(50);
    private static final Font TYPEFACE = load();

    private Fonts() {}

    private static Font load() {
        try (InputStream file =
                        PApplet.class.getResourceAsStream("/font/ProcessingSansPro-Regular.ttf")) {
            return file == null ? new Font(Font.SANS_SERIF, Font.PLAIN, 1)
                                : Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException error) {
            throw new IllegalStateException("The system's fonts could not be loaded", error);
        }
    }

    static Font sized(float size) {
        long key = Float.floatToIntBits(size);
        if (!SIZES.containsKey(key)) {
            SIZES.put(key, TYPEFACE.deriveFont(size));
        }
        return SIZES.get(key);
    }

    static PFont forSketch(float size) {
        long key = Float.floatToIntBits(size);
        if (!FONTS.containsKey(key)) {
            FONTS.put(key, new PFont(sized(size), true, null, true, 1));
        }
        return FONTS.get(key);
    }

    static Font ableToShow(String text, Font font) {
        return font.canDisplayUpTo(text) < 0
                ? font
                : new Font(Font.SANS_SERIF, Font.PLAIN, font.getSize());
    }
}
