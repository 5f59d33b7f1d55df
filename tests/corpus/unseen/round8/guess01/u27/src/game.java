import java.util.*;

public class game {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		robot bot = new robot();
		scoreboard board = new scoreboard();

		System.out.println("Program One - Beat The Robot");
		System.out.println("By iwexle2 for the Thursday 9am lab");
		System.out.println("Say 0 or 1. If the robot predicted it the score goes down by one, if not it goes up by one.");
		System.out.println("10 = you win, -10 = robot wins, and saying -1 quits.");
		System.out.print("Press Enter when you are ready");
		in.nextLine();

		while (board.over() == false) {
			String p = bot.predict();
			System.out.print("Say a number (0-1): ");
			String s = in.next();
			if (s.equals("-1")) {
				System.out.println("Robot powering down.");
				in.close();
				return;
			}
			if (s.equals("0") || s.equals("1")) {
				System.out.println("You said " + s + ", robot said " + p);
				board.update(s.equals(p));
				bot.learn(s);
				System.out.println(board);
			} else {
				System.out.println("DOES NOT COMPUTE");
			}
		}
		System.out.println(board.value > 0 ? "You beat the robot!" : "The robot beat you!");
	}
}
