package gradershim;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.WeakHashMap;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;
import processing.core.PFont;
import processing.core.PImage;

/**
 * Processing's own renderer, up to the point where it would paint. What it would paint is kept as
 * marks instead, which makes a frame cheap and lets text be told from shapes.
 */
final class Canvas extends PGraphicsJava2D {
    private static final int MOST_MARKS = 4000;
    /** Coats whose alphas add up to this let less than a hundredth show through. */
    private static final int ALPHA_TO_HIDE = 1300;
    /** The height of capitals, as a share of the font's size. */
    private static final float CAPITAL_HEIGHT = 0.66f;

    /** How much has been drawn, in marks or their like. */
    long work;

    private final Map<Long, Mark> marks = new LinkedHashMap<>();
    private final Map<Long, Integer> coats = new HashMap<>();
    private final Map<PImage, Snapshot> snapshots = new WeakHashMap<>();
    private Scene scene = new Scene(0, 0, new Mark[0]);
    private boolean changed = true;
    private int markLimit = MOST_MARKS;
    private String wrappedMessage;
    private BufferedImage raster;
    private long rasterLook;

    static {
        // Each warning is printed once in a JVM, which would make the first game differ.
        warnings = new HashMap<>() {
            @Override
            public boolean containsKey(Object message) {
                return true;
            }
        };
    }

    Canvas(PApplet sketch, int width, int height, boolean primary) {
        setParent(sketch);
        setPrimary(primary);
        setSize(width, height);
        g2 = Snapshot.blank(1, 1).createGraphics();
    }

    /** The same object for as long as the canvas looks the same. */
    Scene scene() {
        if (changed || scene.width != width || scene.height != height) {
            Scene now = new Scene(width, height, marks.values().toArray(new Mark[0]));
            scene = now.look == scene.look ? scene : now;
            changed = false;
        }
        return scene;
    }

    /**
     * Redrawing must not pile up. A solid mark replaces an earlier one in the same place, and of a
     * translucent one only as many coats are kept as it takes to hide what is beneath.
     */
    private void add(Mark mark) {
        if (mark.covers(width, height)) {
            wipe();
        }
        long key = mark.place;
        if (!mark.isSolid()) {
            int coat = coats.getOrDefault(mark.look, 0);
            coats.put(
                    mark.look, (coat + 1) % (ALPHA_TO_HIDE / Math.max(1, mark.colour.getAlpha())));
            key = Mark.mix(mark.look, coat);
        }
        marks.remove(key);
        marks.put(key, mark);
        changed = true;
        work++;
        if (marks.size() > markLimit) {
            flatten();
        }
    }

    private void wipe() {
        marks.clear();
        coats.clear();
        markLimit = MOST_MARKS;
    }

    private void flatten() {
        work += 10L * marks.size();
        Scene full = scene();
        Snapshot shapes = Snapshot.of(full, false);
        wipe();
        markLimit = Integer.MAX_VALUE;
        add(Mark.image(Mark.Setting.PLAIN, whole(), shapes.image(), shapes.content()));
        for (Mark text : full.readableText()) {
            add(text);
        }
        markLimit = marks.size() + MOST_MARKS;
    }

    private Rectangle2D whole() {
        return new Rectangle2D.Float(0, 0, width, height);
    }

    private Mark.Setting setting() {
        boolean plain = blendMode == BLEND;
        return new Mark.Setting(g2.getTransform(), g2.getClip(), plain ? null : g2.getComposite(),
                plain ? 0 : blendMode);
    }

    @Override
    public Graphics2D checkImage() {
        return g2;
    }

    @Override
    public void beginDraw() {
        g2.setClip(null);
        super.beginDraw();
    }

    @Override
    public void endDraw() {}

    @Override
    public void backgroundImpl() {
        wipe();
        Color colour = new Color(backgroundColor, !primaryGraphics);
        add(Mark.filled(Mark.Setting.PLAIN, whole(), colour));
    }

    /** Of any size, since it may be the stand-in for a picture that was not handed in. */
    @Override
    public void background(PImage picture) {
        backgroundImpl();
        set(0, 0, picture);
    }

    @Override
    protected void fillShape(Shape shape) {
        if (fill) {
            add(Mark.filled(setting(), shape, fillColorObject));
        }
    }

    @Override
    protected void strokeShape(Shape shape) {
        if (stroke) {
            add(Mark.outlined(setting(), shape, strokeColorObject, g2.getStroke()));
        }
    }

    @Override
    protected void drawShape(Shape shape) {
        fillShape(shape);
        strokeShape(shape);
    }

    @Override
    protected PFont createDefaultFont(float size) {
        return Fonts.forSketch(size);
    }

    @Override
    protected PFont createFont(String name, float size, boolean smooth, char[] charset) {
        return Fonts.forSketch(size);
    }

    @Override
    protected void handleTextSize(float size) {
        textFont.setNative(Fonts.sized(size));
        super.handleTextSize(size);
    }

    @Override
    public void text(String text, float x1, float y1, float x2, float y2) {
        wrappedMessage = text;
        super.text(text, x1, y1, x2, y2);
        wrappedMessage = null;
    }

    @Override
    protected void textLineImpl(char[] buffer, int start, int stop, float x, float y) {
        String line = new String(buffer, start, stop - start);
        if (line.isBlank()) {
            return;
        }
        Font font = Fonts.sized(textSize);
        float across = (float) g2.getFontMetrics(font).charsWidth(buffer, start, stop - start);
        Shape box = new Rectangle2D.Float(
                x, y - CAPITAL_HEIGHT * textSize, Math.max(across, 1), CAPITAL_HEIGHT * textSize);
        Mark.Words words =
                new Mark.Words(line, wrappedMessage == null ? line : wrappedMessage, font, x, y);
        add(Mark.text(setting(), box, fillColorObject, words));
    }

    @Override
    protected void imageImpl(PImage picture, float x1, float y1, float x2, float y2, int u1, int v1,
            int u2, int v2) {
        place(picture, setting(), new Rectangle2D.Float(x1, y1, x2 - x1, y2 - y1), u1, v1, u2, v2,
                tint ? tintColor : Snapshot.NO_TINT);
    }

    @Override
    public void set(int x, int y, PImage picture) {
        Rectangle2D box = new Rectangle2D.Float(x, y, picture.width, picture.height);
        place(picture, Mark.Setting.PLAIN, box, 0, 0, picture.width, picture.height,
                Snapshot.NO_TINT);
    }

    @Override
    public void copy(int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
        copy(get(), sx, sy, sw, sh, dx, dy, dw, dh);
    }

    @Override
    public void copy(
            PImage source, int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
        place(source, Mark.Setting.PLAIN, new Rectangle2D.Float(dx, dy, dw, dh), sx, sy, sx + sw,
                sy + sh, Snapshot.NO_TINT);
    }

    private void place(PImage picture, Mark.Setting setting, Rectangle2D box, int u1, int v1,
            int u2, int v2, int tint) {
        int across = Math.min(u2, picture.width) - u1;
        int down = Math.min(v2, picture.height) - v1;
        if (across <= 0 || down <= 0 || u1 < 0 || v1 < 0) {
            return;
        }
        Snapshot snapshot = snapshotOf(picture, tint);
        long content =
                Mark.mix(snapshot.content(), Arrays.hashCode(new int[] {u1, v1, across, down}));
        add(Mark.image(setting, box, snapshot.image().getSubimage(u1, v1, across, down), content));
        if (picture instanceof Canvas layer) {
            AffineTransform placing = new AffineTransform(setting.transform());
            placing.translate(box.getX(), box.getY());
            placing.scale(box.getWidth() / across, box.getHeight() / down);
            placing.translate(-u1, -v1);
            for (Mark text : layer.scene().readableText()) {
                add(text.movedBy(placing));
            }
        }
    }

    private Snapshot snapshotOf(PImage picture, int tint) {
        Snapshot snapshot = snapshots.get(picture);
        if (picture instanceof Canvas layer) {
            if (snapshot == null || snapshot.content() != layer.scene().look) {
                snapshot = Snapshot.of(layer.scene(), false);
            }
        } else if (snapshot == null || picture.isModified() || snapshot.tint() != tint) {
            snapshot = Snapshot.of(picture, tint);
            picture.setModified(false);
            work += picture.pixels.length / 20;
        }
        snapshots.put(picture, snapshot);
        return snapshot;
    }

    private int[] currentPixels() {
        if (raster == null || rasterLook != scene().look) {
            raster = Snapshot.of(scene(), true).image();
            rasterLook = scene().look;
            work += width * height / 10;
        }
        return Scene.pixelsOf(raster);
    }

    @Override
    public void loadPixels() {
        if (pixels == null || pixels.length != width * height) {
            pixels = new int[width * height];
        }
        System.arraycopy(currentPixels(), 0, pixels, 0, pixels.length);
    }

    /** Only the pixels that changed are painted, which leaves the text beneath the rest as text. */
    @Override
    public void updatePixels(int x, int y, int across, int down) {
        if (pixels == null || pixels.length != width * height) {
            return;
        }
        int[] before = currentPixels();
        BufferedImage changes = Snapshot.blank(width, height);
        int[] after = Scene.pixelsOf(changes);
        for (int i = 0; i < after.length; i++) {
            after[i] = pixels[i] == before[i] ? 0 : pixels[i] | (primaryGraphics ? 0xFF000000 : 0);
        }
        add(Mark.image(Mark.Setting.PLAIN, whole(), changes, Arrays.hashCode(after)));
        work += after.length / 10;
        markLimit -= MOST_MARKS / 8; // such marks are large
    }

    @Override
    public int get(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : currentPixels()[y * width + x];
    }

    @Override
    protected void getImpl(
            int x, int y, int across, int down, PImage target, int targetX, int targetY) {
        for (int row = 0; row < down; row++) {
            System.arraycopy(currentPixels(), (y + row) * width + x,
                    target.pixels, (targetY + row) * target.width + targetX, across);
        }
    }

    @Override
    public void set(int x, int y, int colour) {
        add(Mark.filled(Mark.Setting.PLAIN, new Rectangle2D.Float(x, y, 1, 1), new Color(colour)));
    }
}
