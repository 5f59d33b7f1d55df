// guessing game for thursday
// you guess and the pink gets smaller until you get it
int rand=int(random(2,100));
int under=0;
int over=101;
int amount=0;
boolean go=false;
String t="";
void setup(){
size(505,300);
}
void draw(){
if(go){
int input=getInt("Guess a number between 1 and 100");
amount=amount+1;
if(input>1&&input<100){
if(input<=under||input>=over){
t="That is a bad guess.";
}
else if(input<rand){
t="You need to guess higher.";
under=input;
}
else if(input>rand){
t="You need to guess lower.";
over=input;
}
else{
if(amount==1){
t="Good job, you got it in 1 guess.";
}else{
t="Good job, you got it in "+amount+" guesses.";
}
noLoop();
}
}
else{
t="Error. Number is out of range.";
}
}
go=true;
background(255);
fill(0);
textSize(20);
text(t,10,60);
rect(2,200,500,30);
fill(255,105,180);
rect(2+under*5,200,(over-under-1)*5,30);
}
