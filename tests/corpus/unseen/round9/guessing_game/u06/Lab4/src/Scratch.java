// trying things, ignore
public class Scratch {
    static void t() {
        String bar = "=" * 20;
        System.out.println(bar)
    }
}
