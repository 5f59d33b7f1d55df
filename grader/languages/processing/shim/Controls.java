package gradershim;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** How a sketch takes input, as far as its code shows. controls.py supplies the traits. */
final class Controls {
    /** It has a dialog or a console read that it may come to. */
    final boolean asks;
    /** It makes numbers or words out of keys. */
    final boolean collectsKeys;
    final boolean knowsEnter;
    final String namedKeys;
    final boolean handlesKeys;
    final boolean handlesClicks;
    final boolean pollsKeys;
    final boolean pollsMouse;
    final boolean readsMousePosition;
    final boolean takesKeys;
    final boolean takesClicks;
    final boolean countsFrames;

    Controls(Class<?> sketch, Set<String> fields, List<String> traits, String namedKeys) {
        Set<String> methods = new HashSet<>();
        for (Method method : sketch.getDeclaredMethods()) {
            methods.add(method.getName());
        }
        this.namedKeys = namedKeys;
        asks = traits.contains("asks");
        knowsEnter = traits.contains("enter");
        handlesKeys = any(methods, "keyPressed", "keyTyped", "keyReleased");
        handlesClicks = any(methods, "mousePressed", "mouseClicked", "mouseReleased",
                "mouseDragged", "mouseWheel");
        pollsKeys = fields.contains("keyPressed") || !handlesKeys && any(fields, "key", "keyCode");
        pollsMouse = fields.contains("mousePressed");
        readsMousePosition = any(fields, "mouseX", "mouseY");
        takesKeys = handlesKeys || pollsKeys;
        takesClicks = handlesClicks || pollsMouse;
        collectsKeys = takesKeys && traits.contains("collects");
        countsFrames = fields.contains("frameCount");
    }

    private static boolean any(Set<String> names, String... wanted) {
        for (String name : wanted) {
            if (names.contains(name)) {
                return true;
            }
        }
        return false;
    }
}
