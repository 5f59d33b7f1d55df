/*
  number game
  by A. Student, Jan 28
*/
int num = (int)(Math.random()*100)+1;
int bottom=0, top=101;
int count=0;

void setup()
{
    size(505,300);
    background(200);
    bar();
}

void draw()
{
    int x=getInt("Type a number from 1-100");
    background(200);
    fill(0,0,120);
    textSize(20);
    count=count+1;
    if(x>100 || x<1)
    {
        text("ERROR: that is off the scale",20,50);
    }
    else if(x<=bottom || x>=top)
    {
        text("What a waste of a turn!",20,50);
    }
    else if(x>num)
    {
        text(x+" is too big",20,50);
        top=x;
    }
    else if(x<num)
    {
        text(x+" is too small",20,50);
        bottom=x;
    }
    else
    {
        text("YOU WIN! You needed "+count+" guess(es)",20,50);
        noLoop();
    }
    bar();
}

void bar()
{
    fill(220,0,0);
    rect(0,200,505,50);
    fill(0);
    rect(0,200,bottom*5,50);
    rect(top*5,200,505-top*5,50);
}
