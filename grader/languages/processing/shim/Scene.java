package gradershim;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a canvas holds at one moment, bottom first. Its pixels are made only when asked for. */
final class Scene {
    /** The size at which the area behind a piece of text is sampled. */
    private static final int SAMPLES_ACROSS = 32;
    private static final int SAMPLES_DOWN = 4;
    /** Generous, since the student's font may be narrower than ours and fit where ours does not. */
    private static final double LEAST_SHARE_SHOWING = 0.25;
    private static final int LEAST_CONTRAST = 8;
    /** Any colour that text is unlikely to have. */
    private static final int BEHIND_A_CLEAR_LAYER = 0x8B47A3;

    private static final Recent<Boolean> READABLE = new Recent<>(20_000);
    private static final Recent<byte[]> PICTURES = new Recent<>(400);
    private static final BufferedImage SAMPLE =
            new BufferedImage(SAMPLES_ACROSS, SAMPLES_DOWN, BufferedImage.TYPE_INT_RGB);
    private static BufferedImage sheet;

    final int width;
    final int height;
    final Mark[] marks;
    final long look;

    private final long lookOfShapes;
    private List<Mark> readable;

    Scene(int width, int height, Mark[] marks) {
        this.width = width;
        this.height = height;
        this.marks = marks;
        long all = Mark.mix(width, height);
        long shapes = all;
        for (Mark mark : marks) {
            all = Mark.mix(all, mark.look);
            shapes = mark.words == null ? Mark.mix(shapes, mark.look) : shapes;
        }
        look = all;
        lookOfShapes = shapes;
    }

    static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** As base64. */
    byte[] png(boolean withText) {
        long key = withText ? look : lookOfShapes;
        byte[] png = PICTURES.get(key);
        if (png == null) {
            if (sheet == null || sheet.getWidth() != width || sheet.getHeight() != height) {
                sheet = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            }
            paint(sheet, withText);
            png = Png.encode(pixelsOf(sheet), width, height);
            PICTURES.put(key, png);
        }
        return png;
    }

    void paint(BufferedImage image, boolean withText) {
        Arrays.fill(pixelsOf(image), 0);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.setRenderingHint(
                RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(
                RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (Mark mark : marks) {
            if (mark.covers(width, height)) {
                Arrays.fill(pixelsOf(image), mark.colour.getRGB());
            } else if (withText || mark.words == null) {
                mark.paint(g, false);
            }
        }
        g.dispose();
    }

    /** The text that is inside the window, not painted over, and unlike what is behind it. */
    List<Mark> readableText() {
        if (readable == null) {
            readable = new ArrayList<>();
            for (Mark mark : marks) {
                if (mark.words != null && isReadable(mark) && !repeatsEarlierText(mark)) {
                    readable.add(mark);
                }
            }
        }
        return readable;
    }

    /** A shadow or an outline, or a further line of a message that was wrapped. */
    private boolean repeatsEarlierText(Mark text) {
        String message = text.words.message();
        for (Mark earlier : readable) {
            if (earlier.words.message().equals(message)
                    && (!message.equals(text.words.line())
                            || earlier.bounds().intersects(text.bounds()))) {
                return true;
            }
        }
        return false;
    }

    private boolean isReadable(Mark text) {
        Rectangle box = text.bounds();
        Rectangle inside = box.intersection(new Rectangle(width, height));
        if (inside.isEmpty() || inside.height < box.height * LEAST_SHARE_SHOWING
                || inside.width < Math.min(box.width, width) * LEAST_SHARE_SHOWING) {
            return false;
        }
        List<Mark> stack = new ArrayList<>();
        long key = Mark.mix(width, height);
        for (Mark mark : marks) {
            if (mark == text || mark.words == null && mark.bounds().intersects(inside)) {
                stack.add(mark);
                key = Mark.mix(key, mark.look);
            }
        }
        Boolean known = READABLE.get(key);
        if (known == null) {
            known = makesADifference(text, stack, inside);
            READABLE.put(key, known);
        }
        return known;
    }

    private static boolean makesADifference(Mark text, List<Mark> stack, Rectangle area) {
        int[] with = sample(stack, area);
        stack.remove(text);
        int[] without = sample(stack, area);
        int showing = 0;
        for (int i = 0; i < with.length; i++) {
            int contrast = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                contrast = Math.max(
                        contrast, Math.abs((with[i] >> shift & 255) - (without[i] >> shift & 255)));
            }
            showing += contrast >= LEAST_CONTRAST ? 1 : 0;
        }
        // Text at an angle fills only a part of its bounds.
        boolean upright = text.setting.transform().getShearX() == 0;
        return showing >= with.length * (upright ? LEAST_SHARE_SHOWING : 0.01);
    }

    private static int[] sample(List<Mark> stack, Rectangle area) {
        Arrays.fill(pixelsOf(SAMPLE), BEHIND_A_CLEAR_LAYER);
        Graphics2D g = SAMPLE.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.scale((double) SAMPLES_ACROSS / area.width, (double) SAMPLES_DOWN / area.height);
        g.translate(-area.x, -area.y);
        for (Mark mark : stack) {
            mark.paint(g, true);
        }
        g.dispose();
        return pixelsOf(SAMPLE).clone();
    }
}
