// HiLo - N. Student
// finds out how fast you can get the number
int goal = int(random(1,101));
int mn = 1;
int mx = 100;
int num = 0;
String out = "";
void setup(){
size(500,160);
    }
void draw(){
      if(frameCount>1){
  int in = getInt("guess:");
num++;
        if(in<1 || in>100){
  out = "Not in the range 1-100";
}
   else if(in<mn || in>mx){
out = "Thats a bad guess, use the hints";
        }
else if(in>goal){
      out = "Guess higher";
  mx = in-1;
}
     else if(in<goal){
out = "Guess lower";
         mn = in+1;
  }
else{
out = "Correct, in " + num + " guess";
      if(num!=1) out += "es";
noLoop();
     }
}
  background(255);
fill(0);
       text(out,20,30);
rect(0,80,500,40);
   fill(255,0,0);
rect(mn*5-5,80,(mx-mn+1)*5,40);
      }
