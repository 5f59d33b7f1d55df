/*
  Hundreds chart guessing game
  by C. Student
  squares turn grey when they get eliminated
*/
boolean[] gone = new boolean[101];
int magic = (int)(Math.random()*100)+1;
int attempts;
boolean started = false;

void setup()
{
    size(500, 500);
    textAlign(CENTER, CENTER);
    textSize(16);
}

void draw()
{
    if (started)
    {
        ask();
    }
    started = true;
    background(255);
    for (int n = 1; n <= 100; n++)
    {
        int x = (n-1) % 10 * 50;
        int y = (n-1) / 10 * 50;
        if (gone[n])
            fill(90);
        else
            fill(255, 230, 80);
        rect(x, y, 50, 50);
        fill(0);
        text(n, x+25, y+25);
    }
}

void ask()
{
    int pick = getInt("Pick a yellow square");
    if (pick > 100 || pick < 1)
    {
        println("There is no " + pick + " on the chart");
        return;
    }
    attempts++;
    if (gone[pick])
    {
        println("That square is grey, what a waste of a turn");
    }
    else if (pick < magic)
    {
        println(pick + " is too small");
        for (int i = 1; i <= pick; i++) gone[i] = true;
    }
    else if (pick > magic)
    {
        println(pick + " is too big");
        for (int i = pick; i <= 100; i++) gone[i] = true;
    }
    else
    {
        print("BINGO! You needed " + attempts + " attempt");
        if (attempts != 1) print("s");
        println();
        noLoop();
    }
}
