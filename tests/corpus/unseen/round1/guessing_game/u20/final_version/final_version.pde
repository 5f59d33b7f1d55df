//guessing game, A. Student
int x=int(random(1,100));
int l=1;
int h=100;
int c=0;
void setup(){
size(500,300);
background(255);
fill(255,0,0);
rect(0,200,500,40);
}
void draw(){
int y=getInt("guess the number");
c++;
background(255);
fill(0);
textSize(25);
if(y<1||y>100){
text("error not a valid number",20,80);
}
else if(y<x){
text("higher",20,80);
l=max(l,y+1);
}
else if(y>x){
text("lower",20,80);
h=min(h,y-1);
}
else{
text("you got it in "+c+" guesses",20,80);
noLoop();
}
rect(0,200,500,40);
fill(255,0,0);
rect(l*5-5,200,(h-l+1)*5,40);
}
