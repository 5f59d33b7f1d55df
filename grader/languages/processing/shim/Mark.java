package gradershim;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.awt.image.BufferedImage;

/** One thing painted on a canvas: a filled or outlined shape, an image, or a line of text. */
final class Mark {
    /** How the canvas was set when the mark was made. The composite is null for plain painting. */
    record Setting(AffineTransform transform, Shape clip, Composite composite, int blendMode) {
        static final Setting PLAIN = new Setting(new AffineTransform(), null, null, 0);
    }

    /** {@code message} is the whole text, of which the line may be one wrapped part. */
    record Words(String line, String message, Font font, float x, float y) {}

    final Setting setting;
    /** For text and images, the box that they fill. */
    final Shape shape;
    final Color colour;
    final Words words;
    /** Equal for marks that paint the same pixels, in whatever colour. */
    final long place;
    /** Equal for marks that look the same. */
    final long look;

    private final Stroke stroke;
    private final BufferedImage image;
    private Rectangle bounds;

    private Mark(Setting setting, Shape shape, Color colour, Stroke stroke, Words words,
            BufferedImage image, long content) {
        this.setting = setting;
        this.shape = shape;
        this.colour = colour;
        this.stroke = stroke;
        this.words = words;
        this.image = image;
        long hash = mix(mix(content, hashOf(shape)), setting.blendMode());
        if (!setting.transform().isIdentity()) {
            double[] matrix = new double[6];
            setting.transform().getMatrix(matrix);
            for (double entry : matrix) {
                hash = mix(hash, Double.doubleToRawLongBits(entry));
            }
        }
        place = setting.clip() == null ? hash : mix(hash, hashOf(setting.clip()));
        look = mix(place, colour.getRGB());
    }

    static Mark filled(Setting setting, Shape shape, Color colour) {
        return new Mark(setting, copy(shape), colour, null, null, null, 1);
    }

    static Mark outlined(Setting setting, Shape shape, Color colour, Stroke stroke) {
        return new Mark(
                setting, copy(shape), colour, stroke, null, null, mix(2, stroke.hashCode()));
    }

    static Mark text(Setting setting, Shape box, Color colour, Words words) {
        long content = mix(hashOf(words.line()), words.message().hashCode());
        return new Mark(setting, box, colour, null, words, null, content);
    }

    static Mark image(Setting setting, Rectangle2D box, BufferedImage image, long content) {
        return new Mark(setting, box, Color.BLACK, null, null, image, content);
    }

    /** This text, as it appears once its own canvas has been drawn on another. */
    Mark movedBy(AffineTransform placing) {
        AffineTransform transform = new AffineTransform(placing);
        transform.concatenate(setting.transform());
        return text(new Setting(transform, null, null, 0), shape, colour, words);
    }

    static long mix(long hash, long value) {
        long mixed = (hash + 1) * 0x9E3779B97F4A7C15L + value;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 27;
    }

    /** String.hashCode is too weak for short labels: "0O" and "10" share one. */
    static long hashOf(String text) {
        long hash = 0;
        for (int i = 0; i < text.length(); i++) {
            hash = mix(hash, text.charAt(i));
        }
        return hash;
    }

    /** Whether nothing shows through it, so that painting it twice is the same as once. */
    boolean isSolid() {
        return colour.getAlpha() == 255 && setting.composite() == null;
    }

    boolean covers(int width, int height) {
        return shape instanceof Rectangle2D box && stroke == null && words == null && image == null
                && isSolid() && setting.clip() == null && setting.transform().isIdentity()
                && box.contains(0, 0, width, height);
    }

    /** In the window's pixels. */
    Rectangle bounds() {
        if (bounds == null) {
            Rectangle2D box = shape.getBounds2D();
            if (stroke instanceof BasicStroke pen) {
                float edge = pen.getLineWidth();
                box = new Rectangle2D.Double(box.getX() - edge, box.getY() - edge,
                        box.getWidth() + 2 * edge, box.getHeight() + 2 * edge);
            }
            AffineTransform transform = setting.transform();
            bounds = (transform.isIdentity() ? box : transform.createTransformedShape(box))
                             .getBounds();
        }
        return bounds;
    }

    /** With {@code asBox}, text is painted as a block of its colour. */
    void paint(Graphics2D canvas, boolean asBox) {
        Graphics2D g = (Graphics2D) canvas.create();
        g.transform(setting.transform());
        if (setting.clip() != null) {
            g.clip(setting.clip());
        }
        if (setting.composite() != null) {
            g.setComposite(setting.composite());
        }
        g.setColor(colour);
        if (image != null) {
            Rectangle2D box = shape.getBounds2D();
            g.translate(box.getX(), box.getY());
            g.scale(box.getWidth() / image.getWidth(), box.getHeight() / image.getHeight());
            g.drawImage(image, 0, 0, null);
        } else if (words != null && !asBox) {
            g.setFont(Fonts.ableToShow(words.line(), words.font()));
            g.drawString(words.line(), words.x(), words.y());
        } else if (stroke != null) {
            g.setStroke(stroke);
            g.draw(shape);
        } else {
            g.fill(shape);
        }
        g.dispose();
    }

    /** Processing reuses its shapes. */
    private static Shape copy(Shape shape) {
        return shape instanceof RectangularShape box ? (Shape) box.clone()
                                                     : new Path2D.Float(shape);
    }

    private static long hashOf(Shape shape) {
        if (shape instanceof Rectangle2D || shape instanceof Ellipse2D) {
            RectangularShape box = (RectangularShape) shape;
            long hash = mix(shape instanceof Ellipse2D ? 3 : 4, pair(box.getX(), box.getY()));
            return mix(hash, pair(box.getWidth(), box.getHeight()));
        }
        long hash = 5;
        float[] points = new float[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            hash = mix(hash, path.currentSegment(points));
            for (int i = 0; i < points.length; i += 2) {
                hash = mix(hash, pair(points[i], points[i + 1]));
            }
        }
        return hash;
    }

    private static long pair(double x, double y) {
        return (long) Float.floatToRawIntBits((float) x) << 32
                ^ Float.floatToRawIntBits((float) y) & 0xFFFFFFFFL;
    }
}
