// a4b!!! guess the number but with a bar
// black = nope, red = maybe
import static javax.swing.JOptionPane.*;

int n=int(random(100))+1;
int L=0,H=101;
int howmany;

void setup(){
  size(800,120);
  println("(testing) n = "+n);   //take out before handing in
  noStroke();
}

void draw(){
  background(255,0,0);
  fill(0);
  rect(0,0,L*8,height);
  rect((H-1)*8,0,width,height);

  int g=getInt("?");
  howmany=howmany+1;
  if(g<1) showMessageDialog(null,"bruh. nothing under 1 is allowed");
  if(g>100) showMessageDialog(null,"bruh. nothing over 100 is allowed");
  if(g>=1&&g<=100){
    if(g<=L||g>=H){
      showMessageDialog(null,"bad guess lol, thats in the black");
    }
    else if(g<n){
      showMessageDialog(null,"nah, higher");
      L=g;
    }
    else if(g>n){
      showMessageDialog(null,"nah, lower");
      H=g;
    }
    else{
      if(howmany==1) showMessageDialog(null,"YOOO u got it in one guess");
      if(howmany!=1) showMessageDialog(null,"YOOO u got it in "+howmany+" guesses");
      noLoop();
    }
  }
}
