// A4B guessing game FINAL
// the black parts wont show up i dont know why, the rest works
int ans=int(random(1,101));
int lowG=0;
int highG=101;
int amount=0;
int started=0;
String out="";
void setup(){
size(600,200);
}
void draw(){
if(started==1){
int inp=getInt("Take a guess between 1 and 100");
if(inp<1||inp>100){
out="Not a valid number!";
}
else{
amount++;
if(inp<=lowG||inp>=highG){
out="Bad guess, you should know better!";
}
else if(inp<ans){
out="You need to go higher";
lowG=inp;
}
else if(inp>ans){
out="You need to go lower";
highG=inp;
}
else{
if(amount==1){
out="Good job! You won with 1 guess";
}
else{
out="Good job! You won with "+amount+" guesses";
}
noLoop();
}
}
}
started=1;
background(220);
noStroke();
fill(255,0,0);
rect(0,130,600,40);
fill(0);
rect(0,130,lowG/100*width,40);
rect(600-(101-highG)/100*width,130,600,40);
textSize(24);
text(out,15,60);
}
