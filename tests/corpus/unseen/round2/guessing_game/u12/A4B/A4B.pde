// M. Student
// A4b number guessing game with a red bar
int theNum, low, high, score;
String out = "Start guessing";

void setup(){
size(500,200);
theNum=(int)random(1,101);
low=1;
high=100;
}

void draw(){
if(frameCount>1){
int g=getInt("Guess:");
if(g==theNum){
score++;
      if(score==1){
out="Good job you got it in 1 guess";
}else{
    out="Good job you got it in "+score+" guesses";
}
noLoop();
}
else if(g<=1||g>=100){
out="Error! Number is not in the range";
}
  else if(g<low||g>high){
score++;
out="Bad guess!";
}
else if(g<theNum){
        score++;
low=g+1;
out="HIGHER";
}
else{
score++;
high=g-1;
out="LOWER";
  }
}
background(255);
fill(0);
textSize(20);
text(out,20,50);
rect(0,120,500,80);
fill(255,0,0);
rect((low-1)*5,120,(high-low+1)*5,80);
}
