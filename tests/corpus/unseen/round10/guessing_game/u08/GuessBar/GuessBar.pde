//Guess Bar
//Picks a number and shows a bar that gets covered up
int theNumber;
int lowest=0;
int highest=101;
int numGuesses=0;
void setup(){
size(520,220);
theNumber=int(random(100))+1;
background(180,210,255);
fill(255,0,0);
rect(10,120,500,50);
}
void draw(){
int myGuess=getInt("What do you think the number is?");
numGuesses++;
if(myGuess>100||myGuess<1){
println("Not a valid number");
}else{
if(myGuess<=lowest||myGuess>=highest){
      println("Bad guess, pay attention to the hints");
}else{
if(myGuess<theNumber){
println("Higher!");
lowest=myGuess;
fill(0);
   rect(10,120,lowest*5,50);
}
if(myGuess>theNumber){
println("Lower!");
highest=myGuess;
fill(0);
rect(510,120,highest*5,50);
    }
if(myGuess==theNumber){
if(numGuesses==1){
println("Thats it! You took 1 guess");
}else{
println("Thats it! You took "+numGuesses+" guesses");}
noLoop();
}}}
}
