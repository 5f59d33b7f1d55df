/* number guesser
   the words come out in the black area at the bottom (console)
   and the window has a number line with the blue part being where to look */

int n = (int) random(1,100);
int L = 0;
int R = 101;
int c = 0;
int step = 0;

void setup(){
 size(860,160);
 println("debug " + n);
 println("Find my number (1-100)");
}

void draw(){
 if(step == 1){
  ask();
 }
 step = 1 - step;
 background(250,245,225);
 stroke(0);
 strokeWeight(1);
 line(28,90,820,90);
 fill(0);
 for(int i = 10; i <= 100; i += 10){
  line(20+i*8,84,20+i*8,96);
  text(i,14+i*8,115);
 }
 stroke(0,90,255);
 strokeWeight(7);
 line(20+(L+1)*8,70,20+(R-1)*8,70);
 strokeWeight(3);
 line(20+(L+1)*8,55,20+(L+1)*8,90);
 line(20+(R-1)*8,55,20+(R-1)*8,90);
}

void ask(){
 int x = getInt("?");
 if(x < 1){
  println("error - cant be under 1");
 }
 else if(x > 100){
  println("error - cant be over 100");
 }
 else if(x <= L){
  println("bad guess - you knew it was above " + L);
 }
 else if(x >= R){
  println("bad guess - you knew it was below " + R);
 }
 else{
  c++;
  if(x < n){ println("higher"); L = x; }
  if(x > n){ println("lower"); R = x; }
  if(x == n){
   print("Yes, the number was " + n + ". That was " + c + " guess");
   if(c != 1) print("es");
   println(".");
   noLoop();
  }
 }
}
