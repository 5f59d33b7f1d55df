package gradershim;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import processing.core.PConstants;
import processing.core.PImage;

/** The pixels of a picture as they were when it was drawn, and a hash of them. */
record Snapshot(BufferedImage image, long content, int tint) {
    static final int NO_TINT = -1;

    static Snapshot of(Scene scene, boolean withText) {
        BufferedImage image = blank(scene.width, scene.height);
        scene.paint(image, withText);
        return new Snapshot(image, scene.look, NO_TINT);
    }

    static Snapshot of(PImage picture, int tint) {
        BufferedImage image = blank(picture.width, picture.height);
        int[] copy = Scene.pixelsOf(image);
        int opaque = picture.format == PConstants.RGB ? 0xFF000000 : 0;
        for (int i = 0; i < copy.length; i++) {
            copy[i] = tinted(picture.pixels[i] | opaque, tint);
        }
        return new Snapshot(image, Arrays.hashCode(copy), tint);
    }

    static BufferedImage blank(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    private static int tinted(int pixel, int tint) {
        if (tint == NO_TINT) {
            return pixel;
        }
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            result |= (pixel >>> shift & 255) * (tint >>> shift & 255) / 255 << shift;
        }
        return result;
    }
}
