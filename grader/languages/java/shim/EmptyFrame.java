package gradershim;

import java.awt.Component;
import java.awt.Container;

/** Stands in for a JFrame or JDialog that is only there to be the parent of dialogs. */
@SuppressWarnings("serial")
public class EmptyFrame extends Container {
    public EmptyFrame() {}

    public EmptyFrame(String title) {}

    public Container getContentPane() {
        return this;
    }

    @Override
    protected void addImpl(Component component, Object constraints, int index) {
        throw Game.current().cannotPlay(
                "The program has a window of its own, which the grader cannot play.");
    }

    public void setTitle(String title) {}

    public void setAlwaysOnTop(boolean onTop) {}

    public void setDefaultCloseOperation(int operation) {}

    public void setLocationRelativeTo(Component other) {}

    public void setResizable(boolean resizable) {}

    public void setUndecorated(boolean undecorated) {}

    public void pack() {}

    public void toFront() {}

    public void dispose() {}
}
