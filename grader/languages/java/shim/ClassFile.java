package gradershim;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Just enough of the class file format (JVM specification, chapter 4) to add constants and to
 * patch instructions in place. No instruction moves, so no other table needs to change.
 */
final class ClassFile {
    static final int UTF8 = 1;
    static final int CLASS = 7;
    static final int FIELD = 9;
    static final int METHOD = 10;
    static final int INTERFACE_METHOD = 11;
    static final int NAME_AND_TYPE = 12;
    static final int METHOD_HANDLE = 15;

    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int HEADER_BYTES = 8;
    private static final int SUPERCLASS_AT = 4;
    /** The bytes in each kind of constant, by tag. */
    private static final int[] CONSTANT_BYTES = {
            0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final int IINC = 0x84;
    private static final int TABLESWITCH = 0xAA;
    private static final int LOOKUPSWITCH = 0xAB;
    private static final int WIDE = 0xC4;
    /** The bytes in each instruction, by opcode, sixteen to a group. */
    private static final String INSTRUCTION_BYTES = "1111111111111111" + "2323322222111111"
            + "1111111111111111" + "1111112222211111" + "1111111111111111" + "1111111111111111"
            + "1111111111111111" + "1111111111111111" + "1111311111111111" + "1111111113333333"
            + "3333333332001111" + "1133333335532311" + "3311043355";

    /** All that follows the constants. */
    final ByteBuffer body;
    /** Where each instruction is in the body. */
    final List<Integer> instructions = new ArrayList<>();

    private final byte[] header = new byte[HEADER_BYTES];
    private final List<byte[]> constants = new ArrayList<>();
    private final Set<String> members = new HashSet<>();
    private final String superclass;

    ClassFile(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).get(header);
        int count = in.getChar();
        constants.add(new byte[0]);
        while (constants.size() < count) {
            int tag = in.get(in.position());
            byte[] constant =
                    new byte[tag == UTF8 ? 3 + in.getChar(in.position() + 1) : CONSTANT_BYTES[tag]];
            in.get(constant);
            constants.add(constant);
            if (tag == LONG || tag == DOUBLE) {
                constants.add(new byte[0]);
            }
        }
        byte[] rest = new byte[in.remaining()];
        in.get(rest);
        body = ByteBuffer.wrap(rest);
        superclass = className(body.getChar(SUPERCLASS_AT));
        body.position(8 + 2 * body.getChar(6));
        readMembers(); // fields
        readMembers(); // methods
    }

    private void readMembers() {
        for (int count = body.getChar(); count > 0; count--) {
            body.getChar();
            members.add(text(body.getChar()) + text(body.getChar()));
            for (int attributes = body.getChar(); attributes > 0; attributes--) {
                String name = text(body.getChar());
                int length = body.getInt();
                if (name.equals("Code")) {
                    findInstructions(body.position() + 8, body.getInt(body.position() + 4));
                }
                body.position(body.position() + length);
            }
        }
    }

    private void findInstructions(int start, int length) {
        int at = start;
        while (at < start + length) {
            instructions.add(at);
            int opcode = body.get(at) & 0xFF;
            int table = start + (at - start + 4 & ~3);
            at = switch (opcode) {
                case TABLESWITCH ->
                    table + 16 + 4 * (body.getInt(table + 8) - body.getInt(table + 4));
                case LOOKUPSWITCH -> table + 8 + 8 * body.getInt(table + 4);
                case WIDE -> at + ((body.get(at + 1) & 0xFF) == IINC ? 6 : 4);
                default -> at + INSTRUCTION_BYTES.charAt(opcode) - '0';
            };
        }
    }

    String name() {
        return className(body.getChar(2));
    }

    /** As compiled, whatever it has been set to since. */
    String superclass() {
        return superclass;
    }

    void setSuperclass(String name) {
        body.putChar(SUPERCLASS_AT, (char) addClass(name));
    }

    int constantCount() {
        return constants.size();
    }

    int tag(int index) {
        return constants.get(index).length == 0 ? 0 : constants.get(index)[0];
    }

    byte[] constant(int index) {
        return constants.get(index);
    }

    /** The index that a constant holds at this byte. */
    int link(int index, int at) {
        byte[] constant = constants.get(index);
        return (constant[at] & 0xFF) << 8 | constant[at + 1] & 0xFF;
    }

    /** One character to a byte, which gives back the same bytes whatever they encode. */
    String text(int index) {
        byte[] constant = constants.get(index);
        return new String(constant, 3, constant.length - 3, StandardCharsets.ISO_8859_1);
    }

    String className(int index) {
        return new String(
                text(link(index, 1)).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    String memberName(int reference) {
        return text(link(link(reference, 3), 1));
    }

    String memberType(int reference) {
        return text(link(link(reference, 3), 3));
    }

    /** The library class that a member comes from, or null if it is the student's own. */
    String libraryOwner(int reference, Map<String, ClassFile> own) {
        String owner = className(link(reference, 1));
        for (ClassFile file = own.get(owner); file != null; file = own.get(owner)) {
            if (file.members.contains(memberName(reference) + memberType(reference))) {
                return null;
            }
            owner = file.superclass;
        }
        return owner;
    }

    Set<String> undeclaredFields(Map<String, ClassFile> own) {
        Set<String> names = new HashSet<>();
        for (int index = 1; index < constants.size(); index++) {
            if (tag(index) == FIELD && libraryOwner(index, own) != null) {
                names.add(memberName(index));
            }
        }
        return names;
    }

    void setText(int index, String text) {
        constants.set(index,
                ByteBuffer.allocate(3 + text.length())
                        .put((byte) UTF8)
                        .putChar((char) text.length())
                        .put(text.getBytes(StandardCharsets.ISO_8859_1))
                        .array());
    }

    int addClass(String name) {
        return add(CLASS, addText(name));
    }

    int addMethod(String owner, String name, String type) {
        return add(METHOD, addClass(owner), add(NAME_AND_TYPE, addText(name), addText(type)));
    }

    private int addText(String text) {
        int index = add(UTF8);
        setText(index, text);
        return index;
    }

    private int add(int tag, int... links) {
        ByteBuffer constant = ByteBuffer.allocate(1 + 2 * links.length).put((byte) tag);
        for (int link : links) {
            constant.putChar((char) link);
        }
        constants.add(constant.array());
        return constants.size() - 1;
    }

    byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(header);
        out.write(constants.size() >> 8);
        out.write(constants.size());
        for (byte[] constant : constants) {
            out.writeBytes(constant);
        }
        out.writeBytes(body.array());
        return out.toByteArray();
    }
}
