// my guesser program - picks 1 to 100 and you guess it
// orange = where to look
import javax.swing.JOptionPane;
int z=(int)random(1,101);
int L=1,R=100,k=0;
String m="hello";
void setup(){
size(540,220);
}
void draw(){
if(frameCount>=4){
int u=Integer.valueOf(JOptionPane.showInputDialog("#"));
k++;
if(u<L||u>R){
m="You can't guess that!";
}
else if(u<z){
m="too low, try again";
L=u+1;
}
else if(u>z){
m="too high, try again";
R=u-1;
}
else{
if(k==1){
m="Yes!! you got it in one guess";
}
else{
m="Yes!! you got it in "+k+" guesses";
}
noLoop();
}
}
background(20,20,60);
fill(255);
textSize(20);
text(m,20,60);
rect(20,120,500,50);
fill(255,150,0);
rect(15+L*5,120,(R-L+1)*5,50);
}
