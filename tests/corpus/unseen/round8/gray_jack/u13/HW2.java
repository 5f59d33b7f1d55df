import java.util.*;

public class HW2 {
    static Scanner sc = new Scanner(System.in);
    static Random ran = new Random();

    public static void main(String[] args) {
        rule();
        while (true) {
            int p = add(first());
            int c = 15 + one();
            show(p, c);
            System.out.print("再玩一局嗎? (Y/N):");
            if (!sc.next().equalsIgnoreCase("Y")) break;
        }
        System.out.println("遊戲結束");
    }
    // 印出規則
    static void rule() {
        System.out.println("規則:先發兩張牌,每張1~10點,可以繼續要牌");
        System.out.println("最接近21點的人贏,超過21點就輸了");
    }
    // 抽一張牌,回傳點數
    static int one() { return ran.nextInt(10) + 1; }
    // 發兩張牌,回傳總和
    static int first() {
        int a = one(), b = one();
        System.out.println("你的牌:" + a + " " + b + " 共" + (a + b) + "點");
        return a + b;
    }
    // 傳入目前點數,回傳加牌後的點數
    static int add(int p) {
        for (; p < 21;) {
            System.out.print("要加牌嗎? (Y/N):");
            if (!sc.next().equalsIgnoreCase("Y")) break;
            int n = one();
            p += n;
            System.out.println("抽到" + n + " 共" + p + "點");
        }
        return p;
    }
    // 傳入雙方點數,印出輸贏
    static void show(int p, int c) {
        System.out.println("電腦:" + c + "點");
        if (p > 21) System.out.println("爆了,你輸了");
        else if (c > 21 || p > c) System.out.println("你贏了!");
        else if (p == c) System.out.println("平手");
        else System.out.println("你輸了");
    }
}
