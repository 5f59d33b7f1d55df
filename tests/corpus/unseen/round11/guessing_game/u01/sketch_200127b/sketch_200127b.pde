//assignment 4b
//guess the computers number, the squares go grey when they cant be it anymore
//type with the keyboard!! no popup

int answer;
String typed="";
String line1="Type a number and hit ENTER";
String line2="";
boolean[] gone=new boolean[101];
int goes;
boolean finished;

void setup(){
  size(440,580);
  answer=(int)(Math.random()*100)+1;
}

void draw(){
  background(250,245,230);
  int n=1;
  textAlign(CENTER,CENTER);
  textSize(14);
  for(int r=0;r<10;r++){
    for(int c=0;c<10;c++){
      if(gone[n]) fill(90);
      else fill(120,220,140);
      rect(20+c*40,20+r*40,40,40);
      fill(0);
      text(n,40+c*40,40+r*40);
      n++;
    }
  }
  textSize(20);
  text(line1,220,455);
  text(line2,220,485);
  if(!finished){
    text("> "+typed,220,540);
  }
}

void keyPressed(){
  if(finished) return;
  if(key==ENTER||key==RETURN){
    if(typed.length()>0){
      check(int(typed));
    }
    typed="";
  }else if(key==BACKSPACE){
    typed="";
  }else if((key>='0'&&key<='9')||key=='-'){
    typed=typed+key;
  }
}

void check(int g){
  line2="";
  if(g<1||g>100){
    line1="There's no square with "+g+" on it";
    line2="(1 to 100 only)";
    return;
  }
  goes++;
  if(gone[g]){
    line1="That square is already grey...";
  }else if(g>answer){
    line1=g+" is too big";
    for(int i=g;i<=100;i++) gone[i]=true;
  }else if(g<answer){
    line1=g+" is too small";
    for(int i=g;i>=1;i--) gone[i]=true;
  }else{
    finished=true;
    line1="BINGO! "+answer+"!";
    if(goes==1) line2="You needed 1 try";
    else line2="You needed "+goes+" tries";
  }
}
