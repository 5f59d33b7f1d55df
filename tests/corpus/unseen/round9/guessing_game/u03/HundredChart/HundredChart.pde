/**
 HUNDRED CHART
 by me and my partner (table 6)
 Type on the keyboard and hit enter. Squares go grey when they cant be it.
 */

boolean[] out = new boolean[101];
String typed="";
String say="Type a number, then ENTER";
int target, turns;
int best=0;
boolean over;

void setup()
{
    size(440,560);
    newGame();
}

void newGame()
{
    target=(int)random(100)+1;
    for(int i=0;i<=100;i++) out[i]=false;
    turns=0;
    over=false;
}

void draw()
{
    background(30,34,60);
    textAlign(CENTER,CENTER);
    textSize(14);
    for(int r=0;r<10;r++)
    {
        for(int c=0;c<10;c++)
        {
            int n=r*10+c+1;
            if(over&&n==target) fill(#FFD700);
            else if(out[n]) fill(70);
            else fill(#7FE3A0);
            rect(20+c*40,20+r*40,38,38,5);
            fill(0);
            text(n,39+c*40,38+r*40);
        }
    }
    fill(255);
    textSize(18);
    text(say,220,450);
    if(!over)
    {
        text("> "+typed+"_",220,490);
    }
    else
    {
        text("Press R to play again",220,490);
        textSize(12);
        text("best score: "+best,220,535);
    }
}

void keyPressed()
{
    if(over)
    {
        if(key=='r'||key=='R')
        {
            newGame();
            say="New round";
        }
        return;
    }
    if(key>='0'&&key<='9'&&typed.length()<6) typed+=key;
    if(key=='-'&&typed.length()==0) typed="-";
    if(key==BACKSPACE&&typed.length()>0) typed=typed.substring(0,typed.length()-1);
    if((key==ENTER||key==RETURN)&&typed.length()>0)
    {
        check(int(typed));
        typed="";
    }
}

void check(int n)
{
    if(n>100||n<1)
    {
        say="There is no square "+n+"! Stay in 1-100";
        return;
    }
    turns++;
    if(out[n])
    {
        say=n+" is greyed out already, wasted turn";
    }
    else if(n==target)
    {
        over=true;
        say="Nailed it in "+turns+(turns>1?" turns!":" turn!");
        if(best==0||turns<best) best=turns;
    }
    else if(n>target)
    {
        say=n+" is too high";
        for(int i=n;i<=100;i++) out[i]=true;
    }
    else
    {
        say=n+" is too low";
        for(int i=1;i<=n;i++) out[i]=true;
    }
}
