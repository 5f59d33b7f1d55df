// guessing game final version (really)
// picks a random number and helps you get to it
int pick=int(random(100)+1);
int lo=1;
    int hi=100;
int k=0;
String msg="";
void setup(){
size(520,240);
      frameRate(10);
}
    void draw(){
if(frameCount>2){
int you=getInt("guess a number 1-100");
        k++;
  if(you<1||you>100){
msg="not in the range";
      }
else if(you<lo||you>hi){
            msg="thats a bad guess";
}
    else if(pick<you){
  msg="GUESS HIGHER";
hi=you-1;
        }
 else if(pick>you){
msg="GUESS LOWER";
      lo=you+1;
  }
else{
if(k==1){
msg="CORRECT. 1 guess";}
          else{
  msg="CORRECT. "+k+" guesses";}
noLoop();
    }
}
        background(170);
fill(0);
   rect(10,150,500,30);
fill(255,0,0);
         rect(5+lo*5,150,(hi-lo+1)*5,30);
  fill(255);
textSize(30);
     text(msg,20,80);
        }
