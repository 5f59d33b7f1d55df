//Name: (student 14)
//Purpose: guessing game. click the window when you want to guess,
//the parts its not in get painted over

int theNumber=round(random(0.5,100.49));
int guesses=0,bottom=0,top=101;
boolean playing=true;

void setup(){
  size(640,260);
  background(255);
  noStroke();
  fill(220,0,0);
  rect(20,150,600,60);
  fill(0);
  textSize(13);
  text("1",20,228);text("25",160,228);text("50",310,228);text("75",460,228);text("100",600,228);
  words("Click anywhere to make a guess");
}

void draw(){
  //nothing here but it wont work without it
}

void words(String w){
  fill(255);
  rect(0,0,640,140);//erase the old words
  fill(0,0,160);
  textSize(20);
  text(w,20,70);
}

void mousePressed(){
  if(playing){
    int a=getInt("What do you think it is?");
    guesses+=1;
    if(a>=1&&a<=100){
      if(a>bottom&&a<top){
        if(a<theNumber){
          bottom=a;
          fill(0);
          rect(20,150,a*6,60);
          words("My number is higher than "+a+". Click to go again");
        }
        if(a>theNumber){
          top=a;
          fill(0);
          rect(14+a*6,150,606-a*6,60);
          words("My number is lower than "+a+". Click to go again");
        }
        if(a==theNumber){
          playing=false;
          if(guesses==1){
            words("WOW thats it, and only 1 guess!!");
          }else{
            words("Thats it! You made "+guesses+" guesses.");
          }
        }
      }else{
        words("Why would you pick "+a+"? Its already in the black part");
      }
    }else{
      words(a+" isnt valid, the game is 1 to 100");
    }
  }
}
