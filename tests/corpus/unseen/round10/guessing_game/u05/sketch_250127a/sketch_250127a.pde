int r = int(random(1,101));
int a = 1;
int b = 100;
int c = 0;

void setup(){
  size(400,300);
  background(255);
  fill(255,0,0);
  rect(0,200,400,30);
}

void draw(){
  int x = getInt("guess?");
  c += 1;
  background(255);
  fill(0);
  textSize(20);
  if(x<1 || x>100){
    text("Only 1-100 allowed",20,80);
  }
  else if(x<a || x>b){
    text("That was a silly guess",20,80);
  }
  else if(x==r){
    text("YOU WIN",20,80);
    text("It took you "+c+" guess(es)",20,120);
    noLoop();
  }
  else if(x<r){
    text("go up",20,80);
    a = x+1;
  }
  else{
    text("go down",20,80);
    b = x-1;
  }
  rect(0,200,400,30);
  fill(255,0,0);
  rect((a-1)*4,200,(b-a+1)*4,30);
}
