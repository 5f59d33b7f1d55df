int x;
int guess;
int tries;
void setup(){
size(500,500);
  x=int(random(100));
      background(255);
fill(255,0,0);
    rect(50,200,400,50);
}
void draw(){
guess=getInt("guess");
    if(guess>x){
println("guess lower");
}
  if(guess<x){
        println("guess higher");
   }
if(guess==x){
println("correct");
      noLoop();
  }
//if(guess>100
   //rect(50,200,guess,50);
    }
