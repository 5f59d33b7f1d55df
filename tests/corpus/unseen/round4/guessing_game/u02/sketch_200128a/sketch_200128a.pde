/* Hundred squares by B. Student + C. Student
   squares go dark when they cant be the answer. type on the keyboard and hit enter,
   we didnt like the popups */
boolean[] dead = new boolean[101];
int answer = (int)(Math.random()*100)+1;
int n;
String typed = "", says = "Type a number (1-100) then ENTER";
boolean over;

void setup()
{
	size(400, 480);
	textAlign(CENTER, CENTER);
}

void draw()
{
	background(30, 30, 60);
	for (int i = 1; i <= 100; i++)
	{
		int x = (i-1)%10*40, y = (i-1)/10*40;
		fill(dead[i] ? color(40) : color(255, 220, 90));
		rect(x, y, 40, 40);
		fill(0);
		text(i, x+20, y+20);
	}
	fill(255);
	text(says, 200, 425);
	text(typed + "_", 200, 455);
}

void keyPressed()
{
	if (over) return;
	if ((key >= '0' && key <= '9') || key == '-') typed += key;
	if (key == BACKSPACE) typed = "";
	if ((key == ENTER || key == RETURN) && typed.length() > 0)
	{
		go(int(typed));
		typed = "";
	}
}

void go(int g)
{
	if (g < 1 || g > 100)
	{
		says = "That is out of range!";
		return;
	}
	n++;
	if (g == answer)
	{
		over = true;
		says = "You found it in " + n + " tries!";
		if (n == 1) says = "You found it in 1 try!";
	}
	else if (dead[g]) says = "Wasted guess, that square is already dark";
	else if (g < answer)
	{
		says = g + " is too small";
		for (int i = 1; i <= g; i++) dead[i] = true;
	}
	else
	{
		says = g + " is too big";
		for (int i = g; i <= 100; i++) dead[i] = true;
	}
}
