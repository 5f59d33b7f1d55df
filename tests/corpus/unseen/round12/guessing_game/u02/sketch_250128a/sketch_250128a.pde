/* Higher or Lower
 me and my partner from table 5
 Jan 28 */

int answer;
int g = 0;
int count = 0;
int a = 0;
int b = 101;

void setup()
{
  size(505, 200);
  answer = (int)random(100) + 1;
}

void bar()
{
  background(200);
  fill(0);
  rect(0, 80, 505, 50);
  fill(255, 0, 0);
  rect(a*5, 80, (b-a)*5, 50);
}

void draw()
{
  String say = "Pick a number 1-100";
  while (g != answer)
  {
    bar();
    g = getInt(say);
    count++;
    if (g < 1 || g > 100)
    {
      say = "Thats out of range. Pick again";
    } else if (g <= a || g >= b)
    {
      say = "You already know it cant be that. Pick again";
    } else if (g > answer)
    {
      say = "Too big. Pick again";
      b = g;
    } else if (g < answer)
    {
      say = "Too small. Pick again";
      a = g;
    }
  }
  bar();
  fill(0);
  textSize(18);
  if (count > 1)
    text("Correct! That took " + count + " guesses.", 20, 40);
  else
    text("Correct! That took " + count + " guess.", 20, 40);
  noLoop();
}
