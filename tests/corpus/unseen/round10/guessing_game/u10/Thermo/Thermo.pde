//=====================================
// THERMOMETER GUESSING GAME
// ICS block C
// The orange is where you should look
//=====================================

String player;
String says = "";
int Magic;
int Floor = 1;
int Roof = 100;
int Goes;

void setup()
{
	size(260, 480);
	Magic = round(random(0.5, 100.49));
	player = getString("Who is playing?");
	picture();
}

void draw()
{
	int G = getInt(says + "Your guess, " + player + "?");
	if (G >= 1 && G <= 100)
	{
		Goes++;
		if (G == Magic)
		{
			String w = "guesses";
			if (Goes == 1)
			{
				w = "guess";
			}
			picture();
			fill(255, 255, 0);
			textSize(16);
			text("Congratulations " + player + "!", 10, 20);
			text("Solved with " + Goes + " " + w, 10, 40);
			noLoop();
			return;
		}
		else if (G < Floor)
		{
			says = "Bad guess, I already said it's more than " + (Floor-1) + ".\n";
		}
		else if (G > Roof)
		{
			says = "Bad guess, I already said it's less than " + (Roof+1) + ".\n";
		}
		else if (Magic > G)
		{
			says = "It's more than " + G + ".\n";
			Floor = G + 1;
		}
		else
		{
			says = "It's less than " + G + ".\n";
			Roof = G - 1;
		}
	}
	else
	{
		says = "The thermometer only goes from 1 to 100!\n";
	}
	picture();
}

void picture()
{
	background(20, 30, 70);
	noStroke();
	fill(230);
	rect(110, 50, 40, 400);
	ellipse(130, 462, 56, 34);
	fill(255, 130, 0);
	rect(110, 450 - Roof*4, 40, (Roof - Floor + 1)*4);
}
