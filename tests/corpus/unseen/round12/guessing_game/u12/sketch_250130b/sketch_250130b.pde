int r;
  int guess;
int guesses;
void setup(){
size(400,400);
      r=int(random(100));
background(255);
}
void draw(){
  fill(255,0,0);
rect(0,180,400,40);
    //fill(0);
    //rect(0,180,guess*4,40);   makes it go weird
guess=getInt("number?");
      if(guess>r){
println("lower");
}
  if(guess<r){
          println("higher");
    }
if(guess==r){
println("you win");
        noLoop();
      }
// still need: bad guess, counting, the 100 thing
    }
