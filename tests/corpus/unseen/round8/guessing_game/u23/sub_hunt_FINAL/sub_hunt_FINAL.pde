//sub hunt!!! theres a submarine hiding at a number 1-100, guess it
//the bright water is where it might be, murky water is already searched

float sub=int(random(1,100));
float w1=0;
float w2=101;
int drops=0;
int tick=0;
String radio="sonar on";
color murky=color(15,35,55);

void setup(){
  size(606,350);
}
void draw(){
  background(200,230,255);
  noStroke();
  fill(murky);
  rect(0,140,width,210);
  fill(0,190,255);
  rect(map(w1,0,100,0,width),140,map(w2-w1-1,0,100,0,width),210);
  fill(255,220,0);ellipse(550,45,50,50);//sun
  fill(0);textSize(17);
  text(radio,15,40);
  text("Shots so far: "+drops,15,120);
  if(w1==w2-2&&radio.startsWith("BOOM")){noLoop();return;}

  tick=tick+1;
  if(tick%2==0){
    int d=getInt("where do u wanna fire (1-100)");
    drops++;
    if(d>100){radio="error: "+d+" is off the map, 100 is the max";}
    else if(d<1){radio="error: "+d+" is off the map, 1 is the min";}
    else if(d<=w1||d>=w2){radio="bruh we already searched there";}
    else if(d<sub){radio="miss, try higher";w1=d;}
    else if(d>sub){radio="miss, try lower";w2=d;}
    else{
      w1=d-1;w2=d+1;
      if(drops==1){radio="BOOM u nailed it in 1 shot";}
      if(drops>1){radio="BOOM u nailed it in "+drops+" shots";}
    }
  }
}
