int num;
int guess;

void setup(){
size(400,400);
num=int(random(100));
}

void draw(){
background(180);
      fill(0);
rect(50,180,300,40);
   fill(255,0,0);
   rect(50,180,300,40);
if(frameCount>1){
guess=getInt("guess");
fill(0);
if(guess>num){
text("Guess Lower",150,100);
      }
   if(guess<num){
text("Guess Higher",150,100);}
if(guess==num){
            text("YOU WIN",150,100);
  noLoop();
}
   }
// if(guess>100
//   text("
// how do u make the rect move
}
