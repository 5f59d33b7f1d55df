package gradershim;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** A PNG writer for pictures whose rows mostly repeat. ImageIO takes several times as long. */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte SAME_AS_ABOVE = 2;
    private static final byte TRUE_COLOUR = 2;

    private Png() {}

    /** As base64. */
    static byte[] encode(int[] pixels, int width, int height) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        chunk(file, "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put(TRUE_COLOUR)
                        .array());
        chunk(file, "IDAT", compress(pixels, width, height));
        chunk(file, "IEND", new byte[0]);
        return Base64.getEncoder().encode(file.toByteArray());
    }

    private static byte[] compress(int[] pixels, int width, int height) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 14];
        byte[] row = new byte[1 + 3 * width];
        byte[] repeat = row.clone();
        repeat[0] = SAME_AS_ABOVE;
        for (int start = 0; start < width * height; start += width) {
            if (start > 0
                    && Arrays.equals(pixels, start - width, start, pixels, start, start + width)) {
                deflater.setInput(repeat);
            } else {
                fill(row, pixels, start);
                deflater.setInput(row);
            }
            while (!deflater.needsInput()) {
                data.write(buffer, 0, deflater.deflate(buffer));
            }
        }
        deflater.finish();
        while (!deflater.finished()) {
            data.write(buffer, 0, deflater.deflate(buffer));
        }
        deflater.end();
        return data.toByteArray();
    }

    private static void fill(byte[] row, int[] pixels, int start) {
        for (int at = 1, index = start; at < row.length; at += 3) {
            int pixel = pixels[index++];
            row[at] = (byte) (pixel >> 16);
            row[at + 1] = (byte) (pixel >> 8);
            row[at + 2] = (byte) pixel;
        }
    }

    private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12).putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}
