// Ruler guessing game. O. Student.
// The yellow highlighter shows where to look.
final int SCALE = 6;
int mystery, from = 1, upto = 100, attempts;
String status = "Welcome.";

void setup()
{
    size(620, 180);
    mystery = 1 + (int) random(100);
}

void draw()
{
    if (frameCount > 1)
    {
        respond(getInt("Your estimate?"));
    }
    background(250);
    noStroke();
    fill(255, 235, 0);
    rect(from * SCALE, 90, width, 40);
    stroke(0);
    fill(0);
    for (int i = 0; i <= 100; i += 10)
    {
        line(i * SCALE, 110, i * SCALE, 130);
        text(i, i * SCALE, 145);
    }
    text(status, 10, 40);
}

void respond(int e)
{
    attempts++;
    if (e < 1 || e > 100)
        status = "Error. Valid entries are 1 through 100.";
    else if (e < from || e > upto)
        status = "Poor choice. An earlier hint excluded it.";
    else if (e < mystery)
    {
        from = e + 1;
        status = "The number is greater than " + e + ".";
    }
    else if (e > mystery)
    {
        upto = e - 1;
        status = "The number is less than " + e + ".";
    }
    else
    {
        status = "Correct. You needed " + attempts + (attempts == 1 ? " attempt." : " attempts.");
        noLoop();
    }
}
