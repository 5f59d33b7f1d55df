// guessing game assignment
// green dots = numbers it could be, grey dots = nope
import javax.swing.*;

int x=int(random(100))+1;
int bottom=1;
   int top=100;
int tries=0;
String s="start guessing";
int first=1;

void setup(){
size(640,200);
      noStroke();
}

void draw(){
if(first==0){
        int y=int(JOptionPane.showInputDialog("number?"));
  tries++;
if(y==x){
if(tries==1){
      s="yay you got it, it took 1 guess";
}else{
  s="yay you got it, it took "+tries+" guesses";
        }
noLoop();
    }
      else if(y<=1||y>=100){
s="error, thats outside the range";
}
  else if(y<bottom||y>top){
          s="bad guess :(";
  }
else if(y<x){
s="guess higher";
     bottom=y+1;
}
        else{
  s="guess lower";
top=y-1;
}
    }
first=0;
      background(0);
for(int i=1;i<=100;i++){
if(i>=bottom&&i<=top){
fill(0,255,0);
      }else{
fill(60);
}
    ellipse(17+i*6,140,6,24);
}
  fill(255);
textSize(24);
       text(s,20,60);
}
