/* Number grid game
   by A. Student, period 3
   type on the keyboard and press enter */
int secret, count=0;
int min=1, max=100;
String typed="", say="Type a number 1-100 and hit ENTER";
boolean over=false;

void setup()
{
  size(400, 470);
  secret=(int)random(1, 101);
}
void draw()
{
  background(30);
  for (int i=1; i<=100; i++)
  {
    if (i>=min && i<=max) fill(80, 220, 120);
    else fill(70);
    rect((i-1)%10*40, (i-1)/10*40, 40, 40);
    fill(0);
    text(i, (i-1)%10*40+10, (i-1)/10*40+25);
  }
  fill(255);
  text(say, 10, 425);
  text("> "+typed, 10, 450);
}
void keyPressed()
{
  if (over) return;
  if (key>='0' && key<='9' && typed.length()<6) typed+=key;
  if (key==BACKSPACE) typed="";
  if ((key==ENTER || key==RETURN) && typed.length()>0)
  {
    int g=int(typed);
    typed="";
    if (g<1 || g>100)
    {
      say="Invalid! Off the board.";
      return;
    }
    count++;
    if (g==secret)
    {
      over=true;
      if (count==1) say="You found it with 1 guess!";
      else say="You found it with "+count+" guesses!";
    } else if (g<min || g>max) say="Wasted guess, that square is already grey.";
    else if (g<secret)
    {
      min=g+1;
      say="My number is bigger than "+g;
    } else
    {
      max=g-1;
      say="My number is smaller than "+g;
    }
  }
}
