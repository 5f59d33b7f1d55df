/* Safe Cracker
 * A. Student
 * The orange slice of the dial holds the combination.
 */
import javax.swing.JOptionPane;
import java.util.Random;

Random gen = new Random();
int code = gen.nextInt(100) + 1;
int lowN = 1, upTo = 100, shots = 0;

void setup()
{
  size(400, 400);
}

void draw()
{
  if (frameCount > 2)
  {
    turn();
  }
  background(60);
  noStroke();
  fill(20);
  ellipse(200, 200, 300, 300);
  fill(255, 150, 0);
  arc(200, 200, 300, 300, radians((lowN-1)*3.6 - 90), radians(upTo*3.6 - 90), PIE);
  fill(255);
  textSize(16);
  text("100 | 1", 170, 40);
  text("25", 358, 205);
  text("50", 192, 372);
  text("75", 22, 205);
}

void turn()
{
  int n = getInt("Dial a number");
  String reply;
  shots++;
  if (n < 1 || n > 100)
    reply = "The dial only goes from 1 to 100.";
  else if (n < lowN || n > upTo)
    reply = "Think! Your earlier clues excluded that.";
  else if (n < code)
  {
    lowN = n + 1;
    reply = "Incorrect, you're too low.";
  }
  else if (n > code)
  {
    upTo = n - 1;
    reply = "Incorrect, you're too high.";
  }
  else
  {
    reply = "You cracked it!\nIt took you " + shots + " guesses.";
    if (shots == 1)
      reply = "You cracked it!\nIt took you one guess.";
    noLoop();
  }
  JOptionPane.showMessageDialog(null, reply);
}
