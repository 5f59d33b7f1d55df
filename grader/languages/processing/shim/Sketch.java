package gradershim;

import java.io.File;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Map;
import processing.core.PApplet;
import processing.core.PFont;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PSurfaceNone;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/**
 * Takes the place of PApplet as the sketch's parent, and changes only what touches the machine.
 * Its own members are package-private, so that no name of the student's can clash with them.
 */
public class Sketch extends PApplet {
    private static final int SCREEN_WIDTH = 1366;
    private static final int SCREEN_HEIGHT = 768;
    private static final Field RANDOM = hidden("internalRandom");
    private static final Field FOLDER = hidden("sketchPath");
    private static final Map<String, PImage> IMAGES = new HashMap<>();

    float framesPerSecond = 60;
    boolean wantsToExit;

    public Sketch() {
        displayWidth = SCREEN_WIDTH;
        displayHeight = SCREEN_HEIGHT;
        focused = true;
        noiseSeed(0);
        try {
            RANDOM.set(this, new Dice());
            FOLDER.set(this, new File("").getAbsolutePath());
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Field hidden(String name) {
        try {
            Field field = PApplet.class.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException error) {
            throw new IllegalStateException("This version of Processing is not supported", error);
        }
    }

    Canvas open() {
        settings();
        Canvas canvas = new Canvas(this, width, height, true);
        g = canvas;
        pixelWidth = width;
        pixelHeight = height;
        surface = new PSurfaceNone(canvas) {
            @Override
            public void setSize(int across, int down) {
                size(across, down);
            }

            @Override
            public void setFrameRate(float rate) {
                framesPerSecond = constrain(rate, 0.1f, 120);
            }
        };
        surface.initOffscreen(this);
        return canvas;
    }

    boolean willDraw() {
        return looping || redraw;
    }

    void deliver(KeyEvent event) {
        handleKeyEvent(event);
    }

    void deliver(MouseEvent event) {
        handleMouseEvent(event);
    }

    @Override
    public void size(int across, int down) {
        if (across == width && down == height) {
            return;
        }
        pixelWidth = width = max(across, 1);
        pixelHeight = height = max(down, 1);
        if (g != null) {
            g.setSize(width, height);
            g.background(g.backgroundColor);
        }
    }

    @Override
    public void size(int across, int down, String renderer) {
        size(across, down);
    }

    @Override
    public void fullScreen() {
        size(SCREEN_WIDTH, SCREEN_HEIGHT);
    }

    @Override
    public void fullScreen(int display) {
        fullScreen();
    }

    @Override
    public void fullScreen(String renderer) {
        fullScreen();
    }

    @Override
    public void fullScreen(String renderer, int display) {
        fullScreen();
    }

    @Override
    public int displayDensity() {
        return 1;
    }

    @Override
    public void pixelDensity(int density) {}

    @Override
    public void smooth(int level) {}

    @Override
    public void noSmooth() {}

    @Override
    public PGraphics createGraphics(int across, int down, String renderer, String path) {
        return new Canvas(this, across, down, false);
    }

    @Override
    public PFont createFont(String name, float size, boolean smooth, char[] charset) {
        return Fonts.forSketch(size);
    }

    /** Processing's font tool ends the file's name with the size. */
    @Override
    public PFont loadFont(String file) {
        String[] size = match(file, "(\\d{1,3})\\.vlw$");
        return Fonts.forSketch(size == null ? 12 : max(1, parseInt(size[1])));
    }

    /** A picture that was not handed in, or that is on the web, is drawn as nothing. */
    @Override
    public PImage loadImage(String file, String extension) {
        if (!IMAGES.containsKey(file)) {
            boolean present = dataFile(file).isFile() || sketchFile(file).isFile();
            PImage image = present ? super.loadImage(file, extension) : null;
            IMAGES.put(file, image == null || image.width < 1 ? new PImage(100, 100, ARGB) : image);
        }
        return IMAGES.get(file).copy();
    }

    @Override
    public PImage requestImage(String file, String extension) {
        return loadImage(file, extension);
    }

    @Override
    public InputStream createInputRaw(String file) {
        String data = FileCalls.found("data/" + file);
        return super.createInputRaw(new File(data).exists() ? data : FileCalls.found(file));
    }

    @Override
    public void save(String file) {}

    @Override
    public void saveFrame() {}

    @Override
    public void saveFrame(String file) {}

    @Override
    public void link(String address) {}

    @Override
    public void thread(String method) {
        throw Game.current().cannotPlay(
                "The sketch runs threads of its own, which the grader cannot follow.");
    }

    @Override
    public void exit() {
        wantsToExit = true;
    }

    @Override
    public int millis() {
        Clock clock = Game.current().clock;
        return (int) (clock.read() - clock.start);
    }

    @Override
    public void delay(int millis) {
        Game.current().clock.advance(max(millis, 0));
    }

    public static int second() {
        return now().getSecond();
    }

    public static int minute() {
        return now().getMinute();
    }

    public static int hour() {
        return now().getHour();
    }

    public static int day() {
        return now().getDayOfMonth();
    }

    public static int month() {
        return now().getMonthValue();
    }

    public static int year() {
        return now().getYear();
    }

    private static ZonedDateTime now() {
        return TimeCalls.ZonedDateTime_now();
    }
}
